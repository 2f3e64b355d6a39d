ruleset: buga-nokhoi/dlp
moves: c5-d5 e5 c1-b1 b4-b5 b1-a1 c4-c3 a1-b1 c5 b1-a1 b3-a3 a1-a2 a4 a2-a1 c1 a1-a2 c1-b1 a2-a1 d2-c1 a1-a2 b1-a1
result: dogs by goal

ruleset: gurgaldaj/dlp
moves: c4 c3 c2 a3 a2 c6 c5 b5 a5 a6 a1 b2 c1 b4 a4 b1
result: grey by blocked

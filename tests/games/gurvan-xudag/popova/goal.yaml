ruleset: gurvan-xudag/popova
moves: a3-b3 c2-b2 a2-a3 b2-b1 a3-a2 c1-c2 a2-b2 c2-c1 a1-a2 c3-c2 b3-c3 pass b2-b3 c2-b2 a2-a3 b2-a2 b3-b2 a2-a1
result: guardians by goal

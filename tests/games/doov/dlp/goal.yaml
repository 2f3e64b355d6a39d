ruleset: doov/dlp
moves: d2-e3 g7-f6 e3-f4 c7-b6 f4-g5 b8-c7 g5-h6 b6-a5 h2-g3 a5-b4 e1-d2 b4-c3 g3-h4 f8-g7 f2-g3 c7-d6 g1-f2 d6-c5 b2-a3 c5-d4 d2-b4 f6-e5 c1-b2 d4-c3 b2-d4 e5-c3 b4-a5 a7-b6 h6-f8 d8-c7 f8-d6 h8-g7 d6-e7 c3-d2 e7-f8 d2-c1 a1-b2 c1-d2 b2-c3 d2-c1 a3-b4 b6-c5 b4-d6 c1-b2 h4-g5 b2-d4 f8-h6 d4-e3 f2-d4 c7-b6 a5-c7
result: spotted by goal

ruleset: doov/popova
moves: d2-e3 e7-d6 e3-d4 d6-c5 d4-b6 c7-a5 b2-c3 a7-b6 e1-d2 d8-c7 c3-d4 g7-f6 f2-e3 b6-c5 d4-b6 a5-b4 b6-d8 b4-a3 e3-f4 f6-g5 f4-h6 b8-c7 d8-b6 f8-g7 h6-f8 h8-g7 f8-h6 a3-b2 a1-c3
result: spotted by goal

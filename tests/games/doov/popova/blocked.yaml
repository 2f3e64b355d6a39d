ruleset: doov/popova
moves: h2-g3 e7-f6 f2-e3 g7-h6 g1-h2 h6-g5 b2-c3 g5-h4 a1-b2 h4-f2 e1-g3 c7-b6 g3-f4 h8-g7 e3-d4 f6-g5 f4-h6 f8-e7 h6-f8 b6-a5 f8-d6 a7-b6 b2-a3 b8-c7 d6-b8 d8-c7 b8-d6 b6-c5 d6-b4
result: spotted by blocked

ruleset: qatranj/murray-first
moves: a2-a3 f8-g6 a1-a2 g6-e5 j2-j3 e5-f3 b1-c3 f3-d2 c1-d2 f9-g8 j1-j2 f10-f6 j2-j1 f6-c3 j1-j2 c3-d2 j2-j1 d2-e1 f1-e1 d10-c8 e1-f1 c8-i2 a3-a4 i2-h2 f1-e1 h2-h1 f2-f3 h1-g1 e3-f1 g1-g2 e1-d2 g2-f1 d2-d3 f1-d1 d3-e4 d1-c2 e4-e5 c2-e2 e5-d5 e2-f3 d5-c5 f3-b3 c5-c6 b3-a4 c6-b7 a4-b2 b7-a7 b2-a2 a7-b6 a2-a4 b6-b7 e8-d6 b7-c7 a4-a5 c7-d6 b10-c8 d6-e6 g8-f7 e6-f7 g10-h8 f7-e6 a5-g5 e6-d7 g5-b5 d7-e6 b5-c6 e6-f5 c6-f3 f5-e6 h8-d4 e6-d7 f3-g4 d7-c7 g4-j1 c7-b7 j1-i1 b7-a6 i1-j3 a6-b7 d4-b5
result: draw by stalemate

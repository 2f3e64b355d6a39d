ruleset: qatranj/murray-corrected
moves: j2-j3 e8-f6 j1-j2 f6-g4 j2-j1 g4-e3 e2-e3 f8-d7 f1-e2 f10-e8 j1-j2 e8-h5 e1-f1 h5-f3 e2-d3 f3-f2 d3-c3 f2-d1 c3-d3 d1-c2 d3-e2 c2-c1 e2-f3 c1-f1 f3-e4 f1-d2 e4-f4 d2-g2 f4-f5 g2-e3 f5-g6 d9-d8 g6-g7 e3-g1 i1-g2 g1-g2 g7-h7 g2-h2 h7-g7 h2-b2 b1-c3 b2-c3 g7-h7 c3-f6 h7-i7 f6-g6 i7-j7 g6-j3 j7-i6 j3-h4 i6-j7 h4-j2 j7-i7 j2-i2 i7-h7 i2-h1 h7-g7 h1-a1 g7-h7 a1-a2 h7-g7 a2-h2
result: draw by stalemate

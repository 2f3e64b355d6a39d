ruleset: qatranj/dlp
moves: j2-j3 e8-f6 j1-j2 f6-g4 a2-a3 g4-e3 e2-e3 f8-g6 f1-e2 d10-e8 a1-a2 e8-e3 e2-e3 f10-e8 e3-d3 g6-f4 d3-d4 e8-c6 d4-e3 c6-c2 e3-f4 c2-d3 f4-g3 d3-f2 g3-f4 f2-g2 f4-e4 g2-g6 e4-d4 g6-f5 d4-c3 f5-b1 c3-b3 b1-c1 b3-a4 c1-b2 a4-a5 b2-a3 a5-b6 a3-c4 b6-a7 c4-a2 d1-a4 a2-a4 a7-b7 a4-b4 b7-c7 d9-d8 c7-d7 c9-c8 d7-e6 b4-c6 e6-f5 c6-f3 f5-e6 c10-f7 e6-d6 g9-g8 e1-e7 f3-h2 d6-c5 h2-g1 c5-d6 h10-e7 d6-c6 g1-h1 i1-g2 h1-g2 c6-b6 g2-g6 b6-a7 e7-j2 d2-d3 g6-d3 i2-i3 f7-j3 i3-i4 d3-g6 i4-i5 g6-i6
result: draw by stalemate

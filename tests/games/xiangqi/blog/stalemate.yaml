ruleset: xiangqi/blog
moves: h3-h10 b8-b1 b3-a3 i10-h10 a3-a7 a10-a7 g1-i3 a7-a4 g4-g5 a4-a1 i4-i5 b1-d1 c1-a3 d1-f1 a3-c1 f1-i1 h1-f2 a1-c1 f2-d1 i1-i5 e4-e5 c1-d1 e1-e2 i5-e5 i3-g1 d1-g1 e2-d2 g1-g5 c4-c5 g5-g2 d2-d3 g2-e2 c5-c6 c7-c6
result: black by stalemate

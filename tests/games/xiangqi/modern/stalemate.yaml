ruleset: xiangqi/modern
moves: h3-h10 b8-b1 b3-a3 i10-h10 a3-a7 a10-a7 i4-i5 a7-a4 g1-i3 a4-a1 i5-i6 i7-i6 g4-g5 a1-a2 e4-e5 a2-h2 e5-e6 e7-e6 c4-c5 h8-h1 i1-h1 h2-h1 i3-g1 h1-g1 g5-g6 g1-g6 c5-c6 c7-c6 f1-e2 h10-h1 e2-f1 g6-g2
result: black by stalemate

ruleset: janggi/blog
options:
  blue-setup: heeh
  red-setup: heeh
moves: e2-e1 e7-f7 a1-a3 c7-c6 i1-i3 a7-b7 c4-d4 a10-a4 g4-g5 a4-a3 g5-g6 g7-g6 i3-i1 a3-b3 h1-i3 b3-b1 i1-h1 b1-c1 e1-e2 c1-d1 e2-e3 d1-e1 e3-d3 e1-f1 d3-d2 f1-f2 d2-d1 f2-d2 d1-e1 d2-d4 h1-i1 d4-e4 e1-f1 e4-i4 i3-h1 i4-i1 f1-f2 i1-h1 f2-f1 h1-g1 f1-f2 g1-d1
result: red by stalemate

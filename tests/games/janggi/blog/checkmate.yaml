ruleset: janggi/blog
options:
  blue-setup: heeh
  red-setup: heeh
moves: f1-f2 d10-d9 e2-e3 i7-i6 i1-i2 i10-i8 e4-f4 b10-c8 h3-c3 d9-d8 g4-g5 e7-e6 b1-a3 e9-d9 e3-e2 d9-e9 c4-b4 a10-b10 e2-e3 e6-e5 e3-f3 e5-f5 h1-i3 b10-b9 a1-a2 d8-d9 d1-d2 c7-c6 b4-b5 d9-d8 d2-d3 f5-f4
result: red by checkmate

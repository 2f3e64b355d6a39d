ruleset: janggi/modern
options:
  blue-setup: heeh
  red-setup: heeh
moves: i4-h4 h10-g8 i1-i5 i10-i9 e2-d2 e9-e8 h4-i4 pass i5-c5 b10-c8 a4-b4 c7-b7 b3-b7 i9-a9 c5-c8 b8-d8 c8-b8 h8-f8 b8-b10 d10-d9 f1-e1 e7-e6 b7-h7 f10-e10 h7-d7 i7-h7 g1-d3 e10-d10 a1-a6 a9-b9 b4-b5 e6-e5 a6-e6
result: blue by checkmate

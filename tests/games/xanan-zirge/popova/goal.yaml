ruleset: xanan-zirge/popova
moves: g3 h3 i3 g4 h2 f5 xi3 h4 e6 xh4 i3 d7 xg3 h4 c8 xh4 h4 i2 xh2 d6 b9 xd6 f4 e7 g3 f7 xi3 g7 c7 xf4 c9 g8 xh4 d6 b7 xd6 i1 d9 xi1 b8 e8 xc9 h2 a7 xg7 g9 e5 xg3 h8 f9 xh8 h4 c6 xh4 f8 d5 xh2 g7 a6 xb8 g5 e4 xg9 d8 d3 xf8 f4 f3 xg5 c9 g3 xf4 f8 c5 xd8 i1 b8 xc9 a5 h7 xa5 a9 i3 xi1 g5 i1 xg5 b6 h5 xg7 i7 g5 xi7 h2 g2 xa9 d6 b5 xd6 i7 d4 xf8 a8 c3 xa8 g9 i6 xi7 h4 a5 xh2 c2 d8 xb6 h8 b4 xh8 c2-d2 e8-e9 xd2 h4-i4 c5-c4 xg9 i4-i5 c3-c2 xi5
result: black by goal

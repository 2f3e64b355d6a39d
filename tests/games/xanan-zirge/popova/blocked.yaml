ruleset: xanan-zirge/popova
moves: i9 i8 h9 g9 h8 h7 g8 f8 f9 e9 i7 g7 xf9 f9 i5 i6 h6 xf9 f9 d8 e8 e7 xe8 d9 c9 xd9 d9 h5 xd9 e8 d2 d9 g5 xf9 g6 f6 xi9 i9 i2 f7 xd2 e5 xi9 i9 e6 xi9 i9 f5 xi6 i6 d6 xi9 i9 f9 xi9 i9 c6 xi9 i9 g4 xi6 i6 b6 xi9 i9 c7 xi9 i9 h4 xi7 i7 i4 xi9 i9 a5 xi7 i7 f3 xi6 i6 d4 xi9 i9 c5 xi6 i6 a6 xi9 i9 h3 xi9 i9 c1 d7 e3 xd7 d5 b8 xd5 i3 e4 xi3 f4 c4 xf4 d7 f1 f4 a1
result: black by blocked

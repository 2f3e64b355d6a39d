ruleset: davxar-zirge-1/popova
options:
  pieces: '12'
moves: c6 b2 b6 c8 a6 b1 b5 c5 a4 d4 d1 d3 a5 xd4 d8 b7 xc8 a8 a3 d4 d7 c2 a2 xd4 d2 c3 c7 a4-b4 xc2 d8-c8 b5-a4 xb1 a8-a7 d1-c2 c5-c4 a3-b3 a7-a8 b6-c5 a8-b8 c6-b6 b2-c1 b6-b5 xb8 c4-d5 a2-b2 xc8 d2-d1 b3-a2 d5-d4 c3-c4 c7-c8 b2-b1 d4-d5 a4-b3 xc1 d5-d6 a2-b2 xd3 c8-c1 d7-d8 d6-d5 c2-c3 c1-c2 a5-a4 xd1 c2-c1 b2-a2 xc1 d5-c6 b1-b2 xc6
result: white by goal

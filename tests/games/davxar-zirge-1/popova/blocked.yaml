ruleset: davxar-zirge-1/popova
options:
  pieces: '12'
moves: b7 b6 a2 d7 b5 c2 d5 c6 c1 d8 b3 d3 b2 c8 d2 a8 a5 a7 c3 a1 d4 c5 a3 a6 xa3 c1-b8 d8-d1 b8-c1 d7-c7 xd5 a5-a4 xc2 c6-d5 a2-b1 c8-b8 b2-c2 d5-c4 b1-a2 c7-d7 b5-b4 b8-c8 c1-b8 c8-d8 c2-b2 xb6 d1-c1 b8-b1 xa1 c5-c6 d2-d1 d7-c7 b4-b5 xd8 c6-d6 b7-b8 xc7 a8-a1 b5-b6 d6-c6 b6-c5 c6-d5 c3-c2 d3-c3 b1-a8 d5-c6 a2-b1 xa1 a6-a5 a4-b5 c3-d3 c5-b4 xd3 c6-d6 b5-b6 a5-a4 b1-a2 d6-c6 d4-d3 c4-d5 b4-c4 a4-b5 a8-b1 xc6 d5-d6 b1-a8 d6-d5 b8-c8 a7-a6 b6-b7 b5-b6 c4-b4 xa6 b6-c5 a2-b1 xc5 d5-c5 a8-b8 xc5
result: white by blocked

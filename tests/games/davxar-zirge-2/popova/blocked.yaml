ruleset: davxar-zirge-2/popova
options:
  pieces: '12'
moves: a5 c8 d5 d1 c5 a8 a2 d4 d8 d7 xc5 c2 c4 a7 b2 b8 b7 c3 c1 c5 c6 b4 xc1 c7 xa5 b1 a3 a2-a1 c4-d3 b4-b5 c6-b6 d5-d6 c8-c1 c5-d5 b6-c5 a7-a6 d3-c4 b8-c8 c7-b8 c2-d3 b8-c7 c8-b8 c5-c6 b5-b4 c7-c8 xd6 d5-d6 b7-c7 xb4 a6-a7 a3-a2 a7-a6 d1-c2 xa6 d3-d2 c2-d1 xb8 d6-d5 a8-b7 a1-a8 c1-c2 c3-b4 c7-b8 b4-a4 c2-c3 a4-a5 c3-c2 d2-d3 b2-c3 xa5 b1-b2 d1-c1 xd3 a8-b1 b8-a8 d5-d6 a2-a1 b2-a2 c4-d5 xb1 a2-b1 c2-b2 xd8 b1-a2 b7-c7 xa2
result: black by blocked

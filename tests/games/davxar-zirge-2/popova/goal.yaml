ruleset: davxar-zirge-2/popova
options:
  pieces: '12'
moves: d2 a6 a3 b4 a1 d3 b8 d5 d6 c1 a7 d1 a8 a5 c7 a2 d8 b5 a4 c5 xa7 a7 c3 xd2 b1 c2 xa8 d8-c8 d1-d2 c8-d8 d5-c4 xd6 b8-c8 b4-b3 c8-b8 c1-d1 xa3 b8-c1 c5-b6 d8-c8 c4-d4 xc8 a4-b4 b3-b2 xa7 b1-b8 xc3 b2-c3 c1-b1 d1-d8 c7-d7 d2-d1 xb8 b1-b8 b6-b7 xd7 b4-c5 d3-d2 xb8 a1-a8 b5-a4 xa8 c5-d5 a5-b5 xd5
result: black by goal

ruleset: talyn-buga/popova
options:
  hunters: '24'
moves: c9-c8 d2 c1-e3 d8 e3-c5 b7 c8-e8 d8 e8-c8 c9 c8-c9b c9 c9b-c8 b8 c8-a8 a7 a8-a6 b8 a6-a4 b3 c5-e7 d6 e7-c5 a3 a4-a2 c3-b2 a2-c2 c7-d8 c5-c7 b4-c3 c7-a7 b3-b2 a7-c5 e5-d6 c2-a2 c3-b2 a2-c2 c4-c3 c5-e7 b8-c8 c2-c4 b5-c5 e7-c9 c5-b4 c9-c7 d5-c5 c4-a4 c5-c6 c7-c5
result: deer by deer-goal

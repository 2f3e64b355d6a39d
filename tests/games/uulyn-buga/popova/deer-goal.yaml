ruleset: uulyn-buga/popova
options:
  hunters: '20'
moves: c1-c3 c5b c5-c5d c5b c5d-c5 b5 c5-a5 b5 a5-c5 c5b c5-c5d c5b c5d-c5 b5 c5-a5 c2 c3-c1 c1a a5-c3 c1b c1-c1d c1a-c1b c1d-c1 a3-a4 c1-a3 a4-b4 a3-c5 e3-e4 c5-e3 b3-b4 c3-c5 b4-c4 c5-c3 d2-c2 e3-e5 d3-d2 c3-c1 d2-c2 c1-c3
result: deer by deer-goal

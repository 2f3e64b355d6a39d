ruleset: uulyn-buga/popova
options:
  hunters: '20'
moves: c1-b1 c3 c5-d5 a1 d5-e5 c5d e5-e4 e2 e4-e5 d2-d1 e5-e4 c2-c1 e4-e5 d2 e5-e4 e5
result: hunters by goal

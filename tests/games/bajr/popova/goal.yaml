ruleset: bajr/popova
options:
  size: '6'
  players: '2'
moves: b1-c1 f6-e5 c1-d2 e5-d4 d2-c3 d4-c5 a1-b2 e6-d6 c3-d4 f5-e4 b2-b3 d6-d5 d4-e3 e4-d4 a2-b2 d4-c3 e3-f4 c3-c2 f4-e5 c2-c1 b2-c3 c5-b4 e5-f6 b4-a5 b3-c4 d5-e4 c4-d5 e4-f3 d5-e6 a5-b4 c3-d3 b4-a5 d3-e4 c1-b1 e4-f5
result: white by goal

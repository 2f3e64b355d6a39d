ruleset: bajr/dlp
options:
  size: '6'
  players: '2'
moves: b1-c2 f5-f4 c2-d3 f6-e5 d3-e4 e6-d5 e4-f5 d5-e4 a2-b3 f4-f3 b3-c4 e4-e3 c4-d5 e3-e2 d5-e6 f3-e3 a1-b2 e2-f1 b2-c3 e5-d6 c3-d4 f1-f2 d4-e5 e3-f3 e5-f6
result: white by goal

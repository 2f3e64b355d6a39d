ruleset: toono/popova
moves: a4-a1 b2-b3 a1-a2 b1-a3 b6-b3 a3-b5 a2-b8 a8-b8 b4-b5 b8-a8 a5-a8
result: white by goal

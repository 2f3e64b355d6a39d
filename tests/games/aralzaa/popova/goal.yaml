ruleset: aralzaa/popova
moves: a1-c2 c3-a2 b1-c3 b3-a1 c1-b3 a3-b1 c2-a3
result: white by goal

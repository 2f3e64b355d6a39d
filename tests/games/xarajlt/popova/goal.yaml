ruleset: xarajlt/popova
moves: a2-a3 a4-a2 a1-a3 c4-c3 a3-a4 a5-a3 c2-c4 c5-c3 b1-a1 c3-b3 c1-c2 a3-a2 a1-a3 b4-a4 a3-a5 b3-a3 a5-c5 a3-b3 b2-b4
result: lambs by goal

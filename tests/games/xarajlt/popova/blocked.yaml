ruleset: xarajlt/popova
moves: c2-c3 c4-c2 c1-c3 b4-c4 a2-a3 c4-c2 b1-c1 c2-a2 a1-b1 c5-c4 c1-c2 a2-a1 c2-c3 a4-a2 c3-c5 a1-c1
result: kids by blocked

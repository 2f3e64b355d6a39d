ruleset: buudal/popova
moves: b2m c1 a1m a3 c2 c3 a2m b1 a1 a2 b3 b2 a2m-b1m a3-b2 a1-a3 b1-a2 b3-b1 c3-b2 b1m-a2m c1-b2 a2m-b1m a2-b3 a3-c3
result: spotted by goal

ruleset: buudal/popova
moves: b3 a2 c3 c1 c2 b2 a1 b2m b1m a3 a2m b1
result: black by blocked

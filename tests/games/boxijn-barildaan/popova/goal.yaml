ruleset: boxijn-barildaan/popova
moves: b2-b3 c3-c2 b1-a3 c2-a3 c1-c2 a3-c2 b3-c1 c2-c1
result: black by goal

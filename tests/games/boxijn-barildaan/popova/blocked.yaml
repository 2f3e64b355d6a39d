ruleset: boxijn-barildaan/popova
moves: c2-c3 b3-b2 c3-c2 b4-c2
result: black by blocked

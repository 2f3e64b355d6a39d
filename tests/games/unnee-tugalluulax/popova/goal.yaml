ruleset: unnee-tugalluulax/popova
moves: c1 a2 c1 b2 b1 b2 a1 a2 b1 a2 c1 c2 b1 a2 b1 c2 c1 c2 a1 b2 a1 a2 b1 a2 a1 c2 b1 c2 c1 c2 b1 a2 c1 b2 b1 c2 c1 a2 c1 b2 b1 c2 b1 a2 b1 b2 b1 c2 b1
result: draw by goal

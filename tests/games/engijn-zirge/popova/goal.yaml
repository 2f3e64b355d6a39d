ruleset: engijn-zirge/popova
moves: b1 b2 a1 c3 c1
result: white by goal

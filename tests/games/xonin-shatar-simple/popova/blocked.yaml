ruleset: xonin-shatar-simple/popova
moves: b3 c5 c6 b6 c2 a7 b7 b2 a6 a3 a4 c1 c3 b8 b5 a2 a1 b4 c7 c4 a8 c8 b1 a5
result: black by blocked

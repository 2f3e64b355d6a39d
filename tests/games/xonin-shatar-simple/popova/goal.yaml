ruleset: xonin-shatar-simple/popova
moves: a8 c8 b6 a5 c6 b5 c1 a7 b2 c3 c5 a2 b8 a6 b4 c7 b1 xc8 c2 c4 xa2 a3 b7 xa7 a1 a4 xa1 c8 b4-b3 a3-a2 a4-b4 xc7 a5-a4 b1-a1 a4-a5 a1-b1 xa5 b5-a5 b6-b5 c8-c7 b5-b6 xc2 a2-a1 b2-c2 c7-c8 c5-b5 xa6 a5-a4 b7-a7 c8-c7 b3-a3 a4-a5 b1-b2 a1-b1 b6-a6 xc7 b1-a1 a3-b3 xa5 a1-b1 b3-a3 c3-b3 c6-b6 xb3 b1-a1 b6-c6 a1-b1 a3-a2 xb1
result: white by goal

ruleset: xonin-shatar-complex/popova
moves: c3 b5 c7 b3 c5 a6 b4 xb3 a8 c6 a2 c8 xa2 a5 c4 xa8 a2 a8 b8 c2 xa2 a7 c1 xb8 b3 a2 a4 xa8 b2 xa7 a7 c6-b6 xa7 b3-a3 c3-b3 xa3 a6-b7 b6-c6 xb5 a5-b5 c7-b8 b7-a8 b2-c3 xb5 a8-b7 b4-b5 b7-a8 b3-b2 xa8 a4-a3 c8-c7 xa3
result: white by goal

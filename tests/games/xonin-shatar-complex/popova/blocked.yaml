ruleset: xonin-shatar-complex/popova
moves: a8 c6 b4 a5 b6 a3 b3 c1 b2 xa5 c3 c7 c2 b7 a6 b5 xa3 a3 a7 xa6 a6 c8 b8 b1 xc6 c6 c4 c5 b3-a4 xc1 a3-a2 a8-a1 b8-c1 a4-b3 xc6 c5-c6 b4-c5 xc3 c2-c3 a1-a8 xa2 c1-c2 c8-c1 a6-a5 a8-a1 xc2 a5-a6 b5-a4 c3-c2 a1-a8 xc2 a6-b5 a8-a1 xb5
result: white by blocked

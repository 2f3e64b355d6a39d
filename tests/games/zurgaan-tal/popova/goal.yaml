ruleset: zurgaan-tal/popova
moves: a6 b2 b12 c6 c9 b4 b9 b5 b8 b3 xc9 a11 c12 c7 a4 a12 a3 c2 a5 c9 b11 a8 c1 a2 c4 xc2 c2 c10 c11 c8 a10 xc1 a1 b6 c5 xb6 b1 b6 xb9 a10-b10 b3-c3 c2-c1 b4-b3 xb1 a8-a7 c4-b4 xb10 a7-b7 c5-c4 xa6 b12-b1 a5-a6 xc11 b8-b9 a6-a5 b9-b10 c12-b12 c9-b9 b2-c2 xa11 a12-a11 c8-c9 b1-b2 b12-c12 a11-a12 b11-c11 xa2 b9-b8 c6-c5 xb2 c7-c6 c2-b2 xc1 b10-b9 b2-c2 xb9 b8-a8 a5-a6 a8-a9 c2-c1 b7-b8 c10-b10 b8-b9 c3-c2 xa9 a12-a11 a1-a12 a11-b11 b3-c3 xc6 b9-b8 a12-a1 b8-b7 c9-c10 xb11 b7-a7 b6-c6 xa7
result: black by goal

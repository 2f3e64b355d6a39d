ruleset: tavan-tal/popova
moves: c2 b6 c8 c1 b9 c6 b8 a8 b5 a6 xb8 b1 c4 a3 c5 b4 c7 xc2 a4 a9 b8 a7 xb1 b10 c3 xb5 b1 xc1 b2 a1 b5 c9 b7 xa4 b4-a4 a6-a5 xc8 b8-c8 b7-b8 b1-c1 a5-a6 xa4 a3-a2 b2-c2 c1-c10 a9-a10 a1-b1 xa10 b6-b7 xc9 a2-b2 b7-b6 xc8 b2-b3 b5-a5 xc10 b1-a1 b6-b5 xb3 b9-a9 c7-b7 a1-b1 c4-b4 b10-c10 c3-b3 xb1 a9-a10 b7-c7 xc10 a10-a9 a7-b7 a9-b9 b7-a7 xb9
result: black by goal

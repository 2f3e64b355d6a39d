ruleset: tavan-tal/popova
moves: a5 b1 c1 b9 b5 b2 b7 a7 a6 a2 c10 b8 a1 a10 c2 c6 b3 c9 c3 xb9 a9 b10 a8 xb5 b4 c7 a3 xc6 c6 b6 c4 b6-b5 xc7 b8-b9 xa6 b4-a4 xc6 a8-b8 b5-c5 a7-a6 c5-b5 b8-a8 b7-c7 b9-b8 c7-b7 c4-c5 b5-b4 a8-a7 b4-b5 c5-c6 c3-c4 a9-b9 c2-c3 xb8 a7-a8 c1-c2 a6-a7 b5-c5 xc9 c6-c7 b7-b8 b9-c9 b3-b4 xa8 c9-b9 b8-a8 a10-a9 a5-a6 b2-b3 c5-b5 c7-c6 a6-a5 xb9 c6-c7 c10-c9 b3-b2 c4-c5 xb2 a9-a10 c9-c10 c7-b7 c5-c4 xb7 b1-b2 c10-c1 xa7 a10-a9 b4-b3 xa9 b2-b1 b3-b2
result: white by blocked

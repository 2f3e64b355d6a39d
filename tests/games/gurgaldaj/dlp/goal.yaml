ruleset: gurgaldaj/dlp
moves: b6 c6 c5 c4 b5 c2 a2 a4 c1 b2 b1 xc4 c3 a5 xc6 b3 c6 xc3 c4 b6-a6 b3-a3 b1-b6 xa3 c4-c3 a2-a1 xb2 c2-b2 b6-b1 xa4 c3-b3 b1-b6 xb3 b2-c2 a5-a4 c2-c3 a1-b1 xc3
result: yellow by goal

ruleset: altan-xaraacaj/dlp
moves: c2 c1 b2 a1 a3 d3 c3 d1 d2 xd1 d5 d4 xd3 a2 d2-d1 a1-b1 b2-b3 xa2 c1-d2 c2-b2 xb1 d5-e5 b2-a1 e5-d5 a1-b2 xd2 d5-c5 a3-b4 xc5
result: white by goal

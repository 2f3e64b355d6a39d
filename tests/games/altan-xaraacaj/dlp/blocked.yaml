ruleset: altan-xaraacaj/dlp
moves: c3 c5 c4 d5 e4 d3 a4 c1 d2 b3 b4 xb3 b1 d2-e3 c1-d2 b4-a3 b1-a1 c4-b4 d5-e5 a4-a5 xa1 e5-d5 a3-b3 d5-e5 c3-b2 xe5 d2-c3 b2-b1 d3-d4 b4-a4 c5-c4 a5-b4 d4-d5 b1-a1 c3-d4 a1-b1 d4-d3 b4-c3 c4-b4 c3-b2 xb4 d3-c3 b3-b4 d5-e5 b2-a2 c3-b3 a2-b2 e5-d5 b2-a3 d5-e5 b4-c3 e5-d5 a4-b4 d5-d4 b1-b2 d4-c4 e4-d4 xc4
result: white by blocked

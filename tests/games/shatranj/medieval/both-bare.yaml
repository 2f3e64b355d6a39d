ruleset: shatranj/medieval
moves: c1-a3 c8-e6 h2-h3 e6-c4 a3-c1 c4-a2 a1-a2 g7-g6 a2-a7 a8-a7 b1-a3 a7-a3 c1-a3 b8-c6 f1-d3 c6-e5 f2-f3 e5-d3 c2-d3 b7-b6 a3-c5 f7-f6 c5-e7 g8-e7 g2-g3 f8-h6 f3-f4 d7-d6 e1-f2 h6-f4 g3-f4 e7-c6 g1-f3 c6-e5 f4-e5 d6-e5 f3-e5 f6-e5 d3-d4 e5-d4 h1-g1 h8-f8 g1-g6 f8-f2 g6-b6 f2-e2 b6-b5 e2-d2 d1-d2 d4-d3 d2-d3 e8-d7 d3-d2 h7-h6 d2-e2 h6-h5 b5-h5 d7-e6 e2-f1 e6-f5 h5-f5 d8-e8 f5-f7 e8-f7 f1-e2 c7-c6 b2-b3 f7-f6 e2-d2 f6-g6 d2-d1 g6-h6 h3-h4 h6-h5 b3-b4 h5-h4 d1-e2 h4-h3 e2-d2 h3-g3 d2-c2 c6-c5 c2-b3 c5-b4 b3-b4
result: draw by both-bare

ruleset: shatranj/medieval
moves: c1-a3 g8-f6 a3-c5 f6-e4 b1-c3 e4-d2 c5-e3 d2-f1 c3-d5 f1-e3 d1-d2 e3-c2 d5-b6 c2-e1 a1-c1 a7-b6 c1-c6 a8-a2 c6-e6 e1-g2 d2-c3 a2-b2 e6-d6 b2-e2 c3-d4 e7-d6 d4-d5 e2-f2 g1-f3 f2-f3 h2-h3 f3-h3 h1-h2 h3-h2
result: black by bare-king

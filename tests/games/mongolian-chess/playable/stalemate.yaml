ruleset: mongolian-chess/playable
moves: c2-a4 e8-e3 d1-a1 e3-c3 f2-h4 c3-f3 e1-d1 f3-b3 d1-c1 b3-g3 c1-b1 g3-a3 d3-d4 a3-a1 d4-d5 a1-a4 d5-e6 g7-e6 a2-a1 e6-f4 a1-a2 f4-g2 a2-a1 a4-a2 b2-d1 a2-h2 a1-a6 a7-a6 d1-e3 g2-e3 b1-b2 h2-h4 b2-b3 c7-e5 b3-b4 f7-d5
result: black by stalemate

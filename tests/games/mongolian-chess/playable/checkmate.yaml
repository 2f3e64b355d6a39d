ruleset: mongolian-chess/playable
moves: e1-d2 e8-g8 d3-d4 d6-d5 d1-b1 g8-e8 a3-a4 b7-d6 a4-a5 h6-h5 b1-h1 e8-h8 d2-e2 d6-e4 e2-d3 a7-b7 g2-e1 e4-g5 c2-a4 d8-e8 b3-b4 c6-c5 g3-g4 c5-d4 h1-g1 e8-d7 h3-h4 f6-f5 a5-b6 c7-e5 h2-g2 b7-c7 f2-d4 h8-d8 g2-d2 g5-e4 d2-e2 c7-c3
result: black by checkmate

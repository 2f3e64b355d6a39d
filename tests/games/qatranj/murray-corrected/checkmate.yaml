ruleset: qatranj/murray-corrected
moves: g2-g3 i10-h8 g1-h3 d10-c8 h3-e6 b9-b8 e6-d5 h8-i6 d5-g8 i6-g5 j2-j3 c8-a6 f3-g1 g5-f3 j3-j4 e9-d8 d2-d3 f8-e6 e3-g2 e6-f8 a2-a3 f3-h2
result: black by checkmate

ruleset: qatranj/murray-first
moves: e3-c4 e8-c7 c4-b6 g10-h8 f2-e3 h8-g10 b6-d5 g9-g8 g1-f2 d9-d8 f3-g1 g8-g7 d5-c7 d10-e8 d2-d3 e8-h5 b1-d2 h5-h2
result: black by checkmate

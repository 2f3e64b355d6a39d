ruleset: shatranj/medieval
moves: g1-h3 d7-d6 h3-g1 b8-c6 h2-h3 c6-e5 g1-f3 e5-d3 f3-h2 d3-b2
result: black by checkmate

ruleset: mini-chaturanga/double-happiness
moves: d1-d3 c5-d3 e1-e4 e5-e4 c1-b3 b5-b3 a2-a3 d5-c4 b1-c2 b3-d1 c2-b1 a5-a3 b1-a2 a3-a4
result: black by stalemate

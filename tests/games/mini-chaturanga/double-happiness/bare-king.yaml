ruleset: mini-chaturanga/double-happiness
moves: c1-d3 b5-d3 e1-e4 e5-e4 d1-d3 a5-b5 d3-b5 c5-b3 a2-b3 e4-e3 b5-d5
result: white by bare-king

ruleset: mini-chaturanga/silver-elephant
moves: d1-d2 c5-d3 e1-e2 b5-c4 c1-d3 c4-d3 d2-d3 a5-a3 e2-e4 d5-e4 d3-e4 e5-e4 a1-b2 a3-c3 b2-c3
result: white by bare-king

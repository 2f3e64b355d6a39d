ruleset: mini-chaturanga/war-elephant
moves: e1-e4 d5-e4 a1-b2 e4-d3 c1-d3 c5-d3 d1-d3 b5-b3 a2-b3 a5-a2 b2-a2
result: white by bare-king

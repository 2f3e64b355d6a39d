ruleset: mini-chaturanga/standard
moves: a1-b2 a5-a2 b2-a2 c5-b3 c1-d3 b5-d3 d1-b3 d3-b1 e1-e4 e5-e4 b3-d5 e4-d5
result: black by bare-king

ruleset: mini-shatranj/dandelion
moves: a2-a3 b5-d3 e1-e4 d5-e4 a1-a2 d3-b1 c1-d3 e4-d3 d1-b3 c5-b3 a2-b1 b3-c5 a3-a4 c5-a4
result: black by bare-king

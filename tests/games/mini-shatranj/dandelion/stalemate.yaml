ruleset: mini-shatranj/dandelion
moves: c1-e2 c5-b3 d1-b3 a5-a2 b1-a2 d5-c4 b3-d5 c4-d5 e1-b1 e4-e3 a2-b3 e5-e4 b1-c1 e4-e5 a1-a2 d5-e4 c1-c5 e4-d5 c5-d5 e5-e4 d5-d4 e4-e5 a2-b2 b5-d3 b3-c2 d3-b5 b2-b1 b5-d3 d4-d3 e5-e4 d3-b3 e4-d5 b3-b5 d5-e4 b1-b2
result: white by stalemate

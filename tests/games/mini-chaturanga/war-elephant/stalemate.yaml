ruleset: mini-chaturanga/war-elephant
moves: a1-b2 b5-b3 c1-b3 c5-d3 d1-d3 d5-c4 b3-a1 a5-a2 b1-a2 c4-b3 e1-c1 b3-a2 d3-b3 e5-d4 c1-c5 a2-b1 b3-b5 d4-d3 b5-b3 d3-d2 b3-b1 e4-e3 c5-c3 d2-e1 b2-c1 e3-e2 c3-c2
result: white by stalemate

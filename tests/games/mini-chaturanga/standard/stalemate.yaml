ruleset: mini-chaturanga/standard
moves: b1-c2 b5-d3 a1-b2 a5-a2 c1-a2 c5-b3 d1-b3 d3-b5 a2-c3 e4-e3 c3-b5 e3-e2 b3-d1 d5-c4 b5-d4 c4-d3 b2-c3 e5-d5 c2-d3 d5-e5 d1-b3
result: white by stalemate

ruleset: mini-chaturanga/silver-elephant
moves: e1-e4 d5-e4 c1-d3 c5-d3 b1-c2 a5-a4 c2-d3 b5-c4 d1-e2 a4-a3 a1-b1 c4-c3 e2-e3 e4-d3 e3-e4 e5-d4 b1-c1 d3-c2 e4-d3 c2-d3 c1-b1 d3-c2 b1-c1 d4-c4
result: black by stalemate

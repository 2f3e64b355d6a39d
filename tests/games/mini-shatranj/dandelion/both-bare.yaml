ruleset: mini-shatranj/dandelion
moves: d1-b3 e4-e3 a2-a3 e5-e4 b1-c2 c5-b3 c2-b3 a5-a3 c1-a2 e4-d4 b3-a4 a3-a4 e1-b1 b5-d3 b1-d1 a4-a2 a1-a2 d5-c4 d1-c1 c4-b5 a2-a1 d3-b1 a1-b1 b5-c4 b1-c2 c4-b3 c2-d1 d4-d5 c1-c4 b3-a2 c4-c5 d5-d4 c5-e5 a2-b3 e5-a5 d4-c3 d1-e2 c3-b4 a5-e5 b3-c4 e5-a5 c4-b5 a5-b5 b4-c4 b5-b2 c4-c3 b2-b4 c3-b4 e2-e3
result: draw by both-bare

ruleset: mini-shatranj/dandelion
moves: a1-b2 e4-e3 c1-e2 a5-a2 b2-c1 c5-d3
result: black by checkmate

ruleset: mini-chaturanga/double-happiness
moves: c1-e2 c5-a4 e2-c3 d5-c4 e1-e4
result: white by checkmate

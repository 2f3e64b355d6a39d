ruleset: mini-chaturanga/standard
moves: d1-b3 a5-a3 e1-d1 a3-a4 d1-d5
result: white by checkmate

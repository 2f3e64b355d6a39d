ruleset: mini-chaturanga/silver-elephant
moves: c1-d3 e5-d4 d3-b2 c5-b3
result: black by checkmate

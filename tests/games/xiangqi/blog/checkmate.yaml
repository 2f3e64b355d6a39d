ruleset: xiangqi/blog
moves: g1-i3 h10-g8 h1-g3 b8-b4 h3-h1 b4-b8 h1-h7 b8-b1 i1-g1 b1-b2 h7-e7 a10-a8 a1-a3 h8-h3 b3-b5 a8-c8 b5-e5
result: red by checkmate

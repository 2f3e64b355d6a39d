ruleset: xiangqi/modern
moves: i1-i3 h8-c8 b3-g3 d10-e9 h3-h4 a7-a6 e1-e2 c8-g8 h4-h6 i7-i6 e2-d2 b8-f8 g3-g7 i10-i8 h6-e6 i8-i7 i3-f3 f8-c8 a1-a2 i6-i5 g7-g10
result: red by checkmate

ruleset: qatranj/dlp
moves: c2-c3 f9-g8 e1-d3 d10-f9 f3-g5 d9-d8 d1-c2 e8-d6 j2-j3 f8-e6 d3-e5 h9-h8 g1-f3 f9-g7 e5-c4 g10-f9 c4-c7 h8-h7 b2-b3 g7-h8 f3-a8 h8-j8 a8-b6 d6-c4 c7-c9
result: white by checkmate

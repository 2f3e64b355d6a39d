ruleset: gwangsanghui/recapture
moves: l6-k7 g11-g14 k7-j8 k13-k11 f6-g6 b12-b11 o4-o7 l12-l11 g4-d4 l14-m12 n6-m7 j11-k13 l3-l4 h12-h11 o7-h7 m9-m8 h7-h11
result: south by goal

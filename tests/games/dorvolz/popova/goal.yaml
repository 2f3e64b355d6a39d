ruleset: dorvolz/popova
moves: bull@c11 bull@k15 bull@o15 bull@c7 bull@o7 bull@o3 bull@c3 bull@o11 bull@k3 bull@c15 bull@g15 bull@g3 n8 h2 j2 c14 k4 d14 b11 l16 d4 n3 h14 p4 h15 k16 j4 b7 h16 d16 p7 d8 b10 o2 f15 l14 c10 f2 p8 g2 p14 n10 d3 h3 b12 p2 b3 b15 n6 h4 d12 n12 f14 f4 p6 d6 f16 c8 d10 o12 d11 c16 l3 n11 g16 d15 o8 o4 n14 p12 c4 p3 o6 l15 b2 b8 c12 o10 l4 g4 n7 b14 k2 k14 g14 b6 j3 p10 n16 d7 d2 f3 n15 j16 p15 n4 o16 p11 l2 c6 c2 j15 p16 j14 b4 b16 o14 n2 d9 a5 pass pass
result: draw by goal

ruleset: ikh-buga/dlp
moves: a7-a8 a9 c9-b9 i1 g1-h1 g1 i3-i2 f1 c1-b1 a1 a3-a2 i9 g9-h9 d9 i7-i8 a3 a2-a4 c9 a4-a5 a7 a5-a6 i3 a6-a5 a6 a5-a4 h4-i4 a4-a5 g9 a5-a4 f9 a4-a5 d2-c1 a5-a4 d1 a4-a5 a2 a5-a4 a3 a4-a5 h6-i7 a5-a4 i6 a4-a5 a4
result: dogs by goal

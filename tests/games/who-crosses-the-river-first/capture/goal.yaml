ruleset: who-crosses-the-river-first/capture
moves: artillery@d4 artillery@h4 artillery@a4 artillery@e4 e3 h3 a3 b3 artillery@b7 artillery@c7 artillery@i7 artillery@f7 i8 e8 b8 a8 throw-2 throw-4 throw-5 e10-d9 throw-5 i1-i2 throw-4 d8-e7 throw-3 a3-a5 throw-3 e8-e10 throw-2 e4-e10 throw-3 i8-i6 throw-2 a4-a8 throw-4 f8-h6 throw-5 e1-f2 throw-4 c8-b9 throw-5 f2-h2 throw-2 f7-d7 throw-5 h2-i1 throw-2 c7-c2 throw-3 b3-b5 throw-3 b8-b6 throw-5 h1-h2 throw-3 b6-b8 throw-5 b1-b2 throw-5 h10-h7 throw-3 a5-a7 throw-2 c2-c9 throw-2 d4-d8 throw-3 i6-i8 throw-3 h3-h1
result: black by goal

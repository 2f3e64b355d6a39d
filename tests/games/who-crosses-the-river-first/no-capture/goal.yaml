ruleset: who-crosses-the-river-first/no-capture
moves: artillery@i4 artillery@b4 artillery@a4 artillery@h4 e3 h3 a3 b3 artillery@g7 artillery@h7 artillery@i7 artillery@d7 a8 i8 h8 b8 throw-3 throw-2 throw-3 throw-2 throw-3 throw-2 throw-4 throw-5 e1-c1 throw-5 e10-e9 throw-2 b4-b9 throw-4 c8-e10 throw-2 b9-b7 throw-2 d7-a7 throw-5 c1-c2 throw-5 i10-i9 throw-2 b7-b9 throw-4 g8-f7 throw-5 c2-b2 throw-2 g7-b7 throw-5 b2-a2 throw-2 b7-b2
result: black by goal

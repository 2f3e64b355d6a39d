ruleset: ijil-buga/dlp
options:
  dogs: '60'
moves: a7-a6 c5 c9-c9a d2 a3-a4 b5-a5 e7-e6 c9d e3-e4 e5 c1-c1a c1 c1a-c1d c1a c9a-c9b c9c c9b-c9a a8 c9a-c9b a7 c9b-c9a c1f c9a-c9b c1e c9b-c9a e2 c9a-c9b e3 c9b-c9a a7a c9a-c9b d2-c2 c9b-c9a a2 c9a-c9b a3 c9b-c9a e8 c9a-c9b e7 c9b-c9a e9 c9a-c9b a3c c9b-c9a a7c c9a-c9b a7f c9b-c9a e3c c9a-c9b a3b c9b-c9a d1 c9a-c9b b9 c9b-c9a e9-d8 c9a-c9b b9-c9 c9b-c9a c9b
result: dogs by goal

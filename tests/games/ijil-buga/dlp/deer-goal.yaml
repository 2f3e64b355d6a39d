ruleset: ijil-buga/dlp
options:
  dogs: '60'
moves: e3-c5 a6 a7-a5 a3b a5-c7 d7 a3-a3e c9b c7-e5 c1b c9-c9d e4 e5-e3 c9b c9d-c9 b9 c9-a9 a8 e7-c7 a3c c1-c1e c1b a9-a7 d7 c7-e7 a7c c1e-c1 e6 e7-e5 a3b a3e-a3 e4 a7-a7f d3 a3-a3f c1c c1-c1f d4 e3-c3 b6 e5-e3 a3c a3f-a3 a7c c3-a5 a3b a5-c7 d3 e3-c3 c8 c3-e5 c1c c1f-c1 d7 a7f-a7 a8 a7-a9 e6 e5-e7 a8 c7-c9 c2 a9-a7 b9 c1-c3 d3 c3-e3 c9b e7-c7 b8 c7-a9 e3b c9-c9d c9a e3-e3d e3b e3d-e3 c9b a9-c9 a7b a3-a3e d8 a7-a7e e4 c9-e7 a7b e3-e5 e6 a7e-a7 a7b c9d-c9 c9b a7-a7e d7 e7-c7 a3b a3e-a3 a3b e5-e7 b6 c9-c9d e8 c7-a5 a7a a3-a3e a7a-a7b e7-e9 c9a-c9b c9d-c9 c4-b4 a5-c3 b5-b4 c3-a5 d5-d6 c5-e7 c6-b6 a7e-a7 b6-b7 a7-c7
result: deer by deer-goal

ruleset: talyn-buga/popova
options:
  hunters: '24'
moves: c1-b1 a1 c9-c9c c9d c9c-c9b c3-b3 c9b-c9a b2 c9a-c9b c1 c9b-c9c d1 c9c-c9b a9 c9b-c9a c7-d8 c9a-c9b c9c c9b-c9a c9 c9a-c9b d9 c9b-c9a c9b
result: hunters by goal

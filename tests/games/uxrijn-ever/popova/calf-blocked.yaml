ruleset: uxrijn-ever/popova
options:
  points: '18'
moves: 4-6 3-5 6-4 2-3 4-2 5-4
result: cattle by calf-blocked

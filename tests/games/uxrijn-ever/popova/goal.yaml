ruleset: uxrijn-ever/popova
options:
  points: '18'
moves: 4-6 3-4 6-8 4-6 8-10 6-5 10-12 5-3 12-14 3-4 14-15 4-3 15-16 2-4 16-18
result: children by goal

ruleset: uxrijn-ever/dlp
options:
  points: '18'
moves: 4-6 3-5 6-4 2-3 4-2 5-4
result: children by calf-blocked

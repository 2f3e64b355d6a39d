ruleset: temeen-tavag/popova
options:
  board: round
moves: o
result: white by goal

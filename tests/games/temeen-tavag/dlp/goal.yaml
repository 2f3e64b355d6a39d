ruleset: temeen-tavag/dlp
options:
  board: round
moves: se ne sw o
result: black by goal

ruleset: janggi/modern
options:
  blue-setup: heeh
  red-setup: heeh
moves: e2-d2 e9-d9 pass
result: draw by facing-draw

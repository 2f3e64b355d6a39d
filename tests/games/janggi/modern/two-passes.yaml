ruleset: janggi/modern
options:
  blue-setup: heeh
  red-setup: heeh
moves: pass pass
result: draw by two-passes

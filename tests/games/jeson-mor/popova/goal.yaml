ruleset: jeson-mor/popova
moves: g1-f3 d9-c7 f3-e5
result: white by goal

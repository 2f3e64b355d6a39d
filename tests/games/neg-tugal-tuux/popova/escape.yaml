ruleset: neg-tugal-tuux/popova
moves: 2-4 1-2 3-5 2-1
result: calf by escape

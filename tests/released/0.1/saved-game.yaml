ruleset: pebbles/told
options: {size: 4}
moves: a1-a2 b3-b2 a2-c2
result: white wins

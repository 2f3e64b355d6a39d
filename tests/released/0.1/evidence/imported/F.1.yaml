id: F.1
games: [pebbles]
date: 1901 # corrected
content: A board.

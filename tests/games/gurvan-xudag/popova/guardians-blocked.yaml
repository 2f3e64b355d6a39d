ruleset: gurvan-xudag/popova
moves: a2-b2 c3-b3 b2-a2 c2-b2
result: calves by guardians-blocked

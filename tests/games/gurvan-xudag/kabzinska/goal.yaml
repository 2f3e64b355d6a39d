ruleset: gurvan-xudag/kabzinska
moves: a3-b3 c2-b2 b3-a3 c3-b3
result: calves by goal

ruleset: dorvon-cag/popova
moves: e n w s
result: black by goal

ruleset: ix-buga/popova
moves: g9-g9c g9 c9-c9c d8-c9 c1-c1a c1 g1-g1c g1 g9b-g9a g9b c1b-c1c c9e c1a-c1b g9d c1b-c1a c9f c1c-c1b c9a g1b-g1a g1d g1c-g1b c1c g1b-g1c c1e g1c-g1b c1d g1b-g1c g9f g1a-g1b g1f g1b-g1a g1b
result: hunters by goal

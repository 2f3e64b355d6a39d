# Endings that no game from the start can come to. A test searches the whole game for each, unless
# `because` gives the argument.
- {ruleset: aralzaa/popova, rule: blocked}
- {ruleset: engijn-zirge/popova, rule: blocked}
- {ruleset: temeen-tavag/popova, rule: blocked}
- ruleset: toono/popova
  rule: blocked
  because: >-
    A walk is stopped only by a friend on its last point. From every point at least seven can be
    reached, and a piece has at most five friends.

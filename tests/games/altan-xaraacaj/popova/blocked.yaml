ruleset: altan-xaraacaj/popova
moves: a1 b1 b1m a1m b2m b2 c3 c2 c1 a2m b3 a3 xa1
result: black by blocked

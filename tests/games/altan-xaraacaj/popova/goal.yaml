ruleset: altan-xaraacaj/popova
moves: b2 a3 a1 a2m b1 c2 c1 xa2m a2m a1m xa3 c3 b1m xc3 a3 a1-a2 xc2 a3-b3 b2-c2 xa2m b3-c3 a1m-b2 xc3
result: white by goal

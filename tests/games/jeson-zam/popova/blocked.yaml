ruleset: jeson-zam/popova
moves: h5 m2 h6 t6 t4 m5 t5 m1 h2 m6 h3 t2 h1 t3 t1 m3 h4 m4
result: black by blocked

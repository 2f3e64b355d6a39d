ruleset: jeson-zam/popova
moves: h6 t3 t1 h5 m6 xt3 t3 h1 h4 t5 h3 m2 xh4 h4 m5 m4 xm5 m1 xh5 t4 t2 xt4 h2 t5-h5 xh2 t3-m3 t2-h2 xm3 h3-t3 m2-t2 xt3 m4-h3 h5-t6 xh4 h3-t3 t6-h5 xt3
result: white by goal

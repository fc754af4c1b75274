op: bessel_y(x, n=0)
doc: The Bessel function of the second kind, for x from 0.01 to 20.
elementwise: true

draw:
  x: floats(shapes(), 0.01, 20, finite=True)
  n: one_of(0, 1)

reference:
  forward: special.yv(n, x)

calls:
  tensorflow:
    - call: tf.math.special.bessel_y0(x)
      when: n == 0
    - call: tf.math.special.bessel_y1(x)
      when: n == 1

examples:
  - args: {x: [1]}
    out: [0.08825696422]

op: bessel_j(x, n=0)
doc: The Bessel function of the first kind, for x from -20 to 20.
elementwise: true

draw:
  x: floats(shapes(), -20, 20, finite=True)
  n: one_of(0, 1)

reference:
  forward: special.jv(n, x)
  cancels: np.maximum(bessel_terms(x, order), 1)

calls:
  tensorflow:
    - call: tf.math.special.bessel_j0(x)
      when: n == 0
    - call: tf.math.special.bessel_j1(x)
      when: n == 1

examples:
  - args: {x: [1]}
    out: [0.7651976866]

op: bessel_k(x, n=0, scaled=False)
doc: >-
  The modified Bessel function of the second kind, for x from 0.01 to 8. Scaled, it is exp(x) times
  that.
elementwise: true

draw:
  x: floats(shapes(), 0.01, 8, finite=True)
  n: one_of(0, 1)
  scaled: one_of(False, False, True, True)

reference:
  forward: special.kv(n, x) * (np.exp(x) if scaled else 1.0)

calls:
  tensorflow:
    - call: tf.math.special.bessel_k0(x)
      when: (n, scaled) == (0, False)
    - call: tf.math.special.bessel_k1(x)
      when: (n, scaled) == (1, False)
    - call: tf.math.special.bessel_k0e(x)
      when: (n, scaled) == (0, True)
    - call: tf.math.special.bessel_k1e(x)
      when: (n, scaled) == (1, True)

examples:
  - args: {x: [1]}
    out: [0.4210244382]

op: polyval(coefficients, x)
doc: A polynomial at x, with its highest power first.

draw:
  coefficients: floats((integers(1, 5),), -100, 100, finite=True)
  x: floats(shapes(max_rank=3, min_size=1, large=False), -8, 8, finite=True)

reference:
  forward: sequences.polynomial(coefficients, x)

calls:
  tensorflow: tf.experimental.numpy.polyval(coefficients, x)
  jax: jnp.polyval(coefficients, x)

aliases:
  tensorflow:
    call: tf.math.polyval(tf.unstack(coefficients), x)
    when: len(coefficients) > 1

examples:
  - args: {coefficients: [2, 0, 1], x: [3]}
    out: [19]

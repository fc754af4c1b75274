op: gammainc(a, x, upper=False)
doc: The regularised incomplete gamma function, below x or above it, for arguments up to 4.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  a: floats(shape, 0.5, 4, finite=True)
  x: floats(shape, 0.125, 4, finite=True)
  upper: one_of(False, True)

reference:
  valid: np.all((a > 0) & (x > 0) & (x <= 4))
  forward: probability.incomplete_gamma(a, x, upper)

calls:
  tensorflow:
    - call: tf.math.igamma(a, x)
      when: not upper
    - call: tf.math.igammac(a, x)
      when: upper
  jax:
    - call: jax.scipy.special.gammainc(a, x)
      when: not upper
    - call: jax.scipy.special.gammaincc(a, x)
      when: upper

aliases:
  tensorflow:
    call: tf.keras.ops.gammainc(a, x)
    when: not upper
  jax:
    - call: lax.igamma(a, x)
      when: not upper
    - call: lax.igammac(a, x)
      when: upper

examples:
  - args: {a: [1, 2.5], x: [2, 1]}
    out: [0.8646647168, 0.1508549639]

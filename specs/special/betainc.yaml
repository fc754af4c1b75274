op: betainc(x, a, b)
doc: The regularised incomplete beta function of x.
elementwise: true

draw:
  x: floats(shapes(), 0.01, 0.99, finite=True)
  a: one_of(2.0, 0.5, 1.0, 3.5)
  b: one_of(3.0, 1.0, 0.5)

reference:
  forward: special.betainc(a, b, x)

calls:
  tensorflow: tf.math.betainc(tf.constant(a, x.dtype), tf.constant(b, x.dtype), x)
  jax: jax.scipy.special.betainc(a, b, x)

aliases:
  jax: lax.betainc(jnp.full_like(x, a), jnp.full_like(x, b), x)

examples:
  - args: {x: [0.5], a: 2.0, b: 1.0}
    out: [0.25]

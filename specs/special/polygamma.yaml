op: polygamma(x, n=1)
doc: The nth derivative of digamma, for positive x.
elementwise: true

draw:
  x: floats(shapes(), low=0.001, finite=True)
  n: one_of(1, 2, 3)

reference:
  valid: n > 0 and np.all(x > 0)
  forward: positive_polygamma(n, x)
  vjp:
    x: g * positive_polygamma(n + 1, x)

calls:
  tensorflow: tf.math.polygamma(tf.constant(n, x.dtype), x)
  jax: jax.scipy.special.polygamma(n, x)
  torch:
    - torch.polygamma(n, x)
    - torch.special.polygamma(n, x)
  paddle: paddle.polygamma(x, n)

aliases:
  tensorflow:
    name: tf.math.zeta
    call: >-
      tf.cast((-1) ** (n + 1) * [1, 1, 2, 6][n], x.dtype) * tf.math.zeta(tf.constant(n + 1,
      x.dtype), x)
  jax:
    - lax.polygamma(jnp.full_like(x, n), x)
    - name: jax.scipy.special.zeta
      call: (-1) ** (n + 1) * [1, 1, 2, 6][n] * jax.scipy.special.zeta(jnp.full_like(x, n + 1), x)

examples:
  - args: {x: [1]}
    out: [1.644934067]

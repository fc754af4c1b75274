op: nancumprod(x, axis=0)
doc: The running product, with one for a NaN.
skips_nan: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape, -8, 8, least=0.125)
  axis: axis_of(shape)

reference:
  forward: running(np.multiply, np.where(x == x, x, 1.0), axis)
  intermediates: running_products(x, axis, order)
  cancels: divided_products(x, axis, order)
  vjp:
    x: np.where(x == x, cumprod_vjp(g, np.where(x == x, x, 1.0), out, axis), 0.0)

calls:
  tensorflow: tf.keras.ops.nancumprod(x, axis)
  jax: jnp.nancumprod(x, axis)

examples:
  - args: {x: [2, .nan, 4]}
    out: [2, 2, 8]

op: nanprod(x, axis=-1)
doc: The product of what is not NaN along an axis.
skips_nan: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape, -8, 8, least=0.125)
  axis: axis_of(shape)

reference:
  forward: product(np.where(x == x, x, 1.0), axis, False)
  vjp:
    x: >-
      np.where(x == x, unreduce(g, x, axis) * product_of_others(np.where(x == x, x, 1.0), axis),
      0.0)

calls:
  tensorflow: tf.experimental.numpy.nanprod(x, axis)
  jax: jnp.nanprod(x, axis)

aliases:
  tensorflow: tf.keras.ops.nanprod(x, axis)

examples:
  - args: {x: [2, .nan, 4]}
    out: 8

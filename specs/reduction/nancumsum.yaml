op: nancumsum(x, axis=0)
doc: The running sum, with zero for a NaN.
skips_nan: true

draw:
  shape: shapes(min_rank=1, large=False)
  x: floats(shape)
  axis: axis_of(shape)

reference:
  forward: np.cumsum(np.where(x == x, x, 0.0), axis)

calls:
  tensorflow: tf.keras.ops.nancumsum(x, axis)
  jax: jnp.nancumsum(x, axis)

examples:
  - args: {x: [2, .nan, 4]}
    out: [2, 2, 6]

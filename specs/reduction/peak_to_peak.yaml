op: peak_to_peak(x, axis=None, keepdims=False)
doc: The largest value less the smallest.

draw:
  shape: shapes(min_size=1)
  x: floats(shape, finite=True)
  axis: axes(shape)
  keepdims: one_of(False, True)

program: reduce_max(x, axis=axis, keepdims=keepdims) - reduce_min(x, axis=axis, keepdims=keepdims)

calls:
  tensorflow: tf.experimental.numpy.ptp(x, axis, keepdims)
  jax: jnp.ptp(x, axis, keepdims=keepdims)

aliases:
  tensorflow: tf.keras.ops.ptp(x, axis, keepdims)

examples:
  - args: {x: [1, 7, 4]}
    out: 6

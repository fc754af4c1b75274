op: weighted_mean(x, weights, axis=-1)
doc: The mean along an axis, with positive weights.

draw:
  shape: shapes(min_rank=1, min_size=1, large=False)
  x: floats(shape, finite=True)
  weights: floats(shape, 0.01, 100, finite=True)
  axis: axis_of(shape)

program: reduce_sum(x * weights, axis=axis) / reduce_sum(weights, axis=axis)

calls:
  tensorflow: tf.experimental.numpy.average(x, axis, weights)
  jax: jnp.average(x, axis, weights)

aliases:
  tensorflow: tf.keras.ops.average(x, axis, weights)

examples:
  - args: {x: [1, 5], weights: [3, 1]}
    out: 2

op: select(x, index, axis=0)
doc: One place along an axis, without that axis.
exact: true

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape)
  axis: axis_of(shape)
  index: integers(-shape[axis], shape[axis] - 1)

reference:
  forward: np.take(x, index, axis)

complex: x

calls:
  jax: lax.index_in_dim(x, index, axis % x.ndim, keepdims=False)
  torch: torch.select(x, axis, index)

aliases:
  tensorflow: tf.keras.ops.get_item(x, (slice(None),) * (axis % len(x.shape)) + (index,))

examples:
  - args: {x: [[1, 2], [3, 4]], index: 1}
    out: [3, 4]

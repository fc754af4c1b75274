op: take_along_axis(x, indices, axis=-1)
doc: Picks from each lane along an axis by that lane's own indices.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  axis: axis_of(shape)
  indices: positions(resized(shape, axis, one_of(3, 1, 5, 0, 2)), below=shape[axis])

reference:
  valid: >-
    in_range(indices, x.shape[axis])
    and np.array_equal(np.delete(x.shape, axis), np.delete(indices.shape, axis))
  forward: np.take_along_axis(x, indices, axis)
  vjp:
    x: move_back(g, x, np.take_along_axis(numbered(x), indices, axis))

complex: x

calls:
  tensorflow: tf.experimental.numpy.take_along_axis(x, indices, axis)
  jax: jnp.take_along_axis(x, indices, axis)
  torch:
    - torch.take_along_dim(x, indices.long(), axis)
    - torch.gather(x, axis, indices)
  paddle: paddle.take_along_axis(x, indices, axis)

aliases:
  tensorflow: tf.keras.ops.take_along_axis(x, indices, axis)

examples:
  - args: {x: [[1, 2], [3, 4]], indices: [[1, 1], [0, 1]]}
    out: [[2, 2], [3, 4]]
    cotangent: [[1, 2], [4, 8]]
    grads: {x: [[0, 3], [4, 8]]}

op: diagonal(x, offset=0, axis1=0, axis2=1)
doc: A diagonal between two axes, as a new last axis.
exact: true

draw:
  shape: shapes(min_rank=2, max_rank=4, large=False)
  x: floats(shape)
  offset: one_of(0, 1, -1, 2)
  pair: permutations(len(shape))
  axis1: pair[0]
  axis2: pair[1] - one_of(0, len(shape))

reference:
  forward: np.diagonal(x, offset, axis1, axis2)
  vjp:
    x: move_back(g, x, np.diagonal(numbered(x), offset, axis1, axis2))

complex: x

calls:
  tensorflow: tf.experimental.numpy.diagonal(x, offset, axis1, axis2)
  jax: jnp.diagonal(x, offset, axis1, axis2)
  torch:
    - torch.diagonal(x, offset, axis1, axis2)
    - torch.diagonal_copy(x, offset, axis1, axis2)
    - torch.linalg.diagonal(x, offset=offset, dim1=axis1, dim2=axis2)
  paddle: paddle.diagonal(x, offset, axis1, axis2)

aliases:
  tensorflow: tf.keras.ops.diagonal(x, offset, axis1, axis2)

examples:
  - args: {x: [[1, 2], [3, 4]]}
    out: [1, 4]
    cotangent: [5, 6]
    grads: {x: [[5, 0], [0, 6]]}

op: meshgrid(x, y)
doc: "Two grids: one repeats x along the columns, and the other y along the rows."
exact: true

draw:
  x: floats((integers(1, 4),))
  y: floats((integers(1, 5),))

reference:
  valid: x.ndim == y.ndim == 1
  forward: tuple(np.broadcast_to(part, (x.size, y.size)) for part in (x[:, None], y))

calls:
  tensorflow: tf.meshgrid(x, y, indexing="ij")
  jax: jnp.meshgrid(x, y, indexing="ij")
  torch:
    - torch.meshgrid(x, y, indexing="ij")
    - torch.cartesian_prod(x, y).reshape(x.shape[0], y.shape[0], 2).unbind(-1)
  paddle: paddle.meshgrid(x, y)

aliases:
  tensorflow:
    - tf.keras.ops.meshgrid(x, y, indexing="ij")
    - tf.experimental.numpy.meshgrid(x, y, indexing="ij")

examples:
  - args: {x: [1, 2], y: [3]}
    out: [[[1], [2]], [[3], [3]]]

op: moveaxis(x, source, destination)
doc: Moves one axis to another place.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  source: axis_of(shape)
  destination: axis_of(shape)

reference:
  forward: np.moveaxis(x, source, destination)

complex: x

calls:
  jax: jnp.moveaxis(x, source, destination)
  torch: torch.movedim(x, source, destination)
  paddle: paddle.moveaxis(x, source, destination)

aliases:
  tensorflow:
    - tf.keras.ops.moveaxis(x, source, destination)
    - tf.experimental.numpy.moveaxis(x, source, destination)
  jax: jnp.rollaxis(x, source, destination % x.ndim + (destination % x.ndim > source % x.ndim))

examples:
  - args: {x: [[1, 2, 3]], source: 0, destination: 1}
    out: [[1], [2], [3]]

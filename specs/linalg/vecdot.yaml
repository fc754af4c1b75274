op: vecdot(x, y, axis=-1)
doc: The sum of conj(x) y along an axis.

draw:
  shape: usually(shapes(min_rank=1, max_rank=4), (integers(1, 5),))
  x: floats(shape)
  y: floats(shape)
  axis: axis_of(shape)

program: reduce_sum(conj(x) * y, axis=axis)

complex: [x, y]

calls:
  jax:
    call: jnp.vecdot(x, y, axis=axis)
    when: x.shape == y.shape
  torch:
    - call: torch.linalg.vecdot(x, y, dim=axis)
      when: x.shape == y.shape
    - call: torch.vdot(x, y)
      when: x.ndim == 1 and x.shape == y.shape

aliases:
  tensorflow:
    - call: tf.experimental.numpy.vdot(x, y)
      when: x.ndim == 1 and x.shape == y.shape
    - call: tf.keras.ops.vdot(x, y)
      when: x.ndim == 1 and x.shape == y.shape
  jax:
    - call: jnp.vdot(x, y)
      when: x.ndim == 1 and x.shape == y.shape
    - call: jnp.linalg.vecdot(x, y, axis=axis)
      when: x.shape == y.shape

examples:
  - args: {x: [1, 2], y: [3, 4]}
    out: 11

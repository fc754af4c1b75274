op: swapaxes(x, axis1=-2, axis2=-1)
doc: Exchanges two axes.
exact: true

draw:
  shape: usually(shapes(min_rank=2), shapes(min_rank=2, max_rank=2))
  x: floats(shape)
  axis1: one_of(-2, axis_of(shape))
  axis2: one_of(-1, -1, axis_of(shape))

reference:
  forward: np.swapaxes(x, axis1, axis2)

complex: x

calls:
  tensorflow: tf.experimental.numpy.swapaxes(x, axis1, axis2)
  jax: jnp.swapaxes(x, axis1, axis2)
  torch:
    - torch.transpose(x, axis1, axis2)
    - torch.transpose_copy(x, axis1, axis2)
    - name: mT
      call: x.mT
      when: (axis1, axis2) == (-2, -1)
    - name: T
      call: x.T
      when: x.ndim == 2 and (axis1 - axis2) % 2
    - call: torch.t(x)
      when: x.ndim == 2 and (axis1 - axis2) % 2
    - call: torch.t_copy(x)
      when: x.ndim == 2 and (axis1 - axis2) % 2

aliases:
  tensorflow:
    - tf.keras.ops.swapaxes(x, axis1, axis2)
    - call: tf.linalg.matrix_transpose(x)
      when: (axis1, axis2) == (-2, -1)
  jax:
    - call: jnp.matrix_transpose(x)
      when: (axis1, axis2) == (-2, -1)
    - call: jnp.linalg.matrix_transpose(x)
      when: (axis1, axis2) == (-2, -1)

examples:
  - args: {x: [[1, 2], [3, 4]]}
    out: [[1, 3], [2, 4]]

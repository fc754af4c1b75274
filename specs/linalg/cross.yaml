op: cross(x, y, axis=-1)
doc: The cross product of vectors of three elements.

draw:
  around: shapes(min_rank=1, max_rank=3, large=False)
  axis: usually(-1, axis_of(around))
  x: floats(resized(around, axis, 3))
  y: floats(x.shape)

reference:
  valid: x.shape == y.shape and x.shape[axis] == 3
  forward: np.cross(x, y, axis=axis)
  intermediates: 1.0 if order else cross_products(x, y, axis)
  vjp:
    x: np.cross(y, g, axis=axis)
    y: np.cross(g, x, axis=axis)

complex: [x, y]

calls:
  tensorflow:
    call: tf.linalg.cross(x, y)
    when: axis in (-1, x.ndim - 1)
  jax: jnp.cross(x, y, axis=axis)
  torch:
    - torch.linalg.cross(x, y, dim=axis)
    - call: torch.cross(x, y, axis)
      when: x.shape == y.shape
  paddle: paddle.cross(x, y, axis)

aliases:
  tensorflow:
    - tf.keras.ops.cross(x, y, axis=axis)
    - tf.experimental.numpy.cross(x, y, axis=axis)
  jax: jnp.linalg.cross(x, y, axis=axis)

examples:
  - args: {x: [1, 2, 3], y: [4, 5, 7]}
    out: [-1, 5, -3]
    cotangent: [2, 0, 0]
    grads: {x: [0, 14, -10], y: [0, -6, 4]}

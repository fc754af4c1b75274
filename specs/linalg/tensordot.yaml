op: tensordot(x, y, axes=2)
doc: Sums products over the last few axes of x and as many first axes of y.

draw:
  axes: one_of(1, 2, 0, 1)
  shared: (3, 2)[:axes]
  x: floats((*one_of((2,), (4, 1), (1,)), *shared))
  y: floats((*shared, *one_of((5,), (2, 2), (1,))))

reference:
  valid: isinstance(axes, int) and axes >= 0
  size: math.prod(x.shape[:x.ndim - axes] + y.shape[axes:])
  forward: np.tensordot(x, y, axes)
  vjp:
    x: np.tensordot(g, y, (range(x.ndim - axes, g.ndim), range(axes, y.ndim)))
    y: np.tensordot(x, g, (range(x.ndim - axes), range(x.ndim - axes)))

complex: [x, y]

calls:
  tensorflow: tf.tensordot(x, y, axes)
  jax: jnp.tensordot(x, y, axes)
  torch: torch.tensordot(x, y, axes)
  paddle: paddle.tensordot(x, y, axes)

aliases:
  tensorflow:
    - tf.keras.ops.tensordot(x, y, axes)
    - tf.experimental.numpy.tensordot(x, y, axes)
  jax: jnp.linalg.tensordot(x, y, axes=axes)

examples:
  - args: {x: [[1, 2]], y: [[3], [4]], axes: 1}
    out: [[11]]
    cotangent: [[2]]
    grads: {x: [[6, 8]], y: [[2], [4]]}

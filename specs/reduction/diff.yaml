op: diff(x, n=1, axis=-1)
doc: The differences of neighbours along one axis, taken n times.

draw:
  shape: shapes(min_rank=1, min_size=2)
  x: floats(shape)
  axis: axis_of(shape)
  n: integers(1, min(shape[axis] - 1, 3))

reference:
  valid: 0 < n < x.shape[axis]
  forward: np.diff(x, n, axis)
  vjp:
    x: (-1) ** n * np.diff(pad_along(g, axis, n, n), n, axis)

complex: x

calls:
  tensorflow: tf.experimental.numpy.diff(x, n, axis)
  jax: jnp.diff(x, n, axis)
  torch: torch.diff(x, n, axis)
  paddle: paddle.diff(x, n, axis)

aliases:
  tensorflow: tf.keras.ops.diff(x, n, axis)
  jax:
    call: jnp.ediff1d(x)
    when: x.ndim == n == 1

examples:
  - {args: {x: [3, 1, 7]}, out: [-2, 6], cotangent: [4, 5], grads: {x: [-4, -1, 5]}}

op: squeeze(x, axis=None)
doc: Without one axis of size 1, or without all of them.
exact: true

draw:
  rest: shapes(max_rank=5)
  at: axis_of((*rest, 1))
  x: floats(np.expand_dims(np.empty(rest, bool), at).shape)
  axis: one_of(at, at, None)

reference:
  forward: np.squeeze(x, axis)
  vjp:
    x: move_back(g, x, np.squeeze(numbered(x), axis))

complex: x

calls:
  tensorflow: tf.squeeze(x, axis)
  jax: jnp.squeeze(x, axis)
  torch:
    - torch.squeeze(x) if axis is None else torch.squeeze(x, axis)
    - torch.squeeze_copy(x) if axis is None else torch.squeeze_copy(x, axis)
  paddle: paddle.squeeze(x, axis)

aliases:
  tensorflow:
    - tf.keras.ops.squeeze(x, axis)
    - tf.experimental.numpy.squeeze(x, axis)
  jax:
    call: lax.squeeze(x, (axis,))
    when: axis is not None

examples:
  - args: {x: [[1, 2]], axis: 0}
    out: [1, 2]
    cotangent: [5, 6]
    grads: {x: [[5, 6]]}

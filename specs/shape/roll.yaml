op: roll(x, shift, axis=0)
doc: Moved along an axis, with what falls off the end put at the start.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  shift: one_of(1, -2, 0, 9, -1)
  axis: axis_of(shape)

reference:
  forward: np.roll(x, shift, axis)
  vjp:
    x: move_back(g, x, np.roll(numbered(x), shift, axis))

complex: x

calls:
  tensorflow: {call: "tf.roll(x, shift, axis)", tensors: [shift, axis]}
  jax: jnp.roll(x, shift, axis)
  torch: torch.roll(x, shift, axis)
  paddle: paddle.roll(x, shift, axis)

aliases:
  tensorflow:
    - tf.keras.ops.roll(x, shift, axis)
    - tf.experimental.numpy.roll(x, shift, axis)

examples:
  - args: {x: [1, 2, 3], shift: 1}
    out: [3, 1, 2]
    cotangent: [5, 6, 7]
    grads: {x: [6, 7, 5]}

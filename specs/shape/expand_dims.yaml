op: expand_dims(x, axis)
doc: With a new axis of size 1.
exact: true

draw:
  shape: shapes(max_rank=5)
  x: floats(shape)
  axis: axis_of((*shape, 1))

reference:
  forward: np.expand_dims(x, axis)
  vjp:
    x: move_back(g, x, np.expand_dims(numbered(x), axis))

complex: x

calls:
  tensorflow: {call: "tf.expand_dims(x, axis)", tensors: [axis]}
  jax: jnp.expand_dims(x, axis)
  torch:
    - torch.unsqueeze(x, axis)
    - torch.unsqueeze_copy(x, axis)
  paddle: paddle.unsqueeze(x, axis)

aliases:
  tensorflow:
    - tf.keras.ops.expand_dims(x, axis)
    - tf.experimental.numpy.expand_dims(x, axis)
  jax:
    - lax.expand_dims(x, (axis,))
    - call: lax.broadcast_to_rank(x, x.ndim + 1)
      when: axis % (x.ndim + 1) == 0

examples:
  - args: {x: [1, 2], axis: 1}
    out: [[1], [2]]
    cotangent: [[5], [6]]
    grads: {x: [5, 6]}

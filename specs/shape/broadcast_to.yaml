op: broadcast_to(x, shape)
doc: x repeated along new axes and axes of size 1.
exact: true

draw:
  shape: shapes()
  x: floats(broadcastable(shape, grow=False))

reference:
  forward: np.broadcast_to(x, shape)
  vjp:
    x: move_back(g, x, np.broadcast_to(numbered(x), shape))

complex: x

calls:
  tensorflow: {call: "tf.broadcast_to(x, shape)", tensors: [shape]}
  jax: jnp.broadcast_to(x, shape)
  torch:
    - torch.broadcast_to(x, shape)
    - x.expand(shape)
    - x.expand_as(x.new_empty(shape))
    - torch.expand_copy(x, shape)
    - torch.broadcast_tensors(x, x.new_empty(shape))[0]
  paddle: paddle.broadcast_to(x, shape)

examples:
  - args: {x: [1, 2], shape: [2, 2]}
    out: [[1, 2], [1, 2]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [12, 14]}

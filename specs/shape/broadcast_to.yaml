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
    - call: torch.broadcast_to(x, shape)
      overlaps: math.prod(shape) > x.size
    - call: x.expand(shape)
      overlaps: math.prod(shape) > x.size
    - call: x.expand_as(x.new_empty(shape))
      overlaps: math.prod(shape) > x.size
    - torch.expand_copy(x, shape)
    - call: torch.broadcast_tensors(x, x.new_empty(shape))[0]
      overlaps: math.prod(shape) > x.size
  paddle: paddle.broadcast_to(x, shape)

aliases:
  tensorflow:
    - tf.keras.ops.broadcast_to(x, shape)
    - tf.experimental.numpy.broadcast_to(x, shape)
    - tf.experimental.numpy.broadcast_arrays(x, tf.zeros(shape, x.dtype))[0]
    - call: tf.experimental.numpy.full(shape, x)
      when: x.ndim == 0
    - call: tf.keras.ops.full(shape, x, x.dtype.name)
      when: x.ndim == 0
    - call: tf.fill(shape, x)
      when: x.ndim == 0
    - call: tf.keras.ops.full_like(tf.zeros(shape, x.dtype), x)
      when: x.ndim == 0
    - call: tf.experimental.numpy.full_like(tf.zeros(shape, x.dtype), x)
      when: x.ndim == 0
  jax:
    - jnp.broadcast_arrays(x, jnp.zeros(shape, x.dtype))[0]
    - call: jnp.full(shape, x)
      when: x.ndim == 0
    - call: lax.full(shape, x)
      when: x.ndim == 0
    - call: jnp.full_like(jnp.zeros(shape, x.dtype), x)
      when: x.ndim == 0
    - call: lax.full_like(jnp.zeros(shape, x.dtype), x)
      when: x.ndim == 0
    - call: lax.broadcast(x, shape[:len(shape) - x.ndim])
      when: x.shape == shape[len(shape) - x.ndim:]
    - lax.broadcast_in_dim(x, shape, range(len(shape) - x.ndim, len(shape)))
    - lax.broadcast_like(x, jnp.zeros(shape, x.dtype))

examples:
  - args: {x: [1, 2], shape: [2, 2]}
    out: [[1, 2], [1, 2]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [12, 14]}

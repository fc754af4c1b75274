op: tile(x, reps)
doc: Copies of x side by side along each axis.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, large=False)
  x: floats(shape)
  reps: tuple(one_of(2, 1, 3) for _ in shape)

reference:
  valid: np.shape(reps) == (x.ndim,)
  size: x.size * math.prod(np.ravel(reps).tolist())
  forward: np.tile(x, reps)
  vjp:
    x: move_back(g, x, np.tile(numbered(x), reps))

complex: x

calls:
  tensorflow: {call: "tf.tile(x, reps)", tensors: [reps]}
  jax: jnp.tile(x, reps)
  torch:
    - torch.tile(x, reps)
    - x.repeat(reps)
  paddle: paddle.tile(x, reps)

aliases:
  tensorflow:
    - tf.keras.ops.tile(x, reps)
    - tf.experimental.numpy.tile(x, reps)
  jax: lax.tile(x, reps)

examples:
  - args: {x: [1, 2], reps: [2]}
    out: [1, 2, 1, 2]
    cotangent: [5, 6, 7, 8]
    grads: {x: [12, 14]}

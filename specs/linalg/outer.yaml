op: outer(x, y)
doc: Each element of one vector times each element of another.

draw:
  x: floats((one_of(3, 1, 5, 33),))
  y: floats((one_of(2, 4, 1, 0),))

reference:
  valid: x.ndim == y.ndim == 1
  size: x.size * y.size
  forward: np.outer(x, y)
  vjp:
    x: g @ y
    y: x @ g

complex: [x, y]

calls:
  tensorflow: tf.experimental.numpy.outer(x, y)
  jax: jnp.outer(x, y)
  torch: torch.outer(x, y)
  paddle: paddle.outer(x, y)

aliases:
  tensorflow: tf.keras.ops.outer(x, y)
  jax: jnp.linalg.outer(x, y)

examples:
  - args: {x: [1, 2], y: [3]}
    out: [[3], [6]]
    cotangent: [[5], [7]]
    grads: {x: [15, 21], y: [19]}

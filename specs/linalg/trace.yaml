op: trace(x, offset=0)
doc: The sum of a diagonal of a matrix.

draw:
  x: floats((integers(1, 5), integers(1, 4)))
  offset: usually(0, one_of(1, -1, 2))

reference:
  valid: x.ndim == 2
  forward: np.trace(x, offset)
  vjp:
    x: np.where(np.eye(*x.shape, offset, bool), g, 0.0)

complex: x

calls:
  tensorflow: {call: tf.linalg.trace(x), when: offset == 0}
  jax: jnp.trace(x, offset)
  torch: {call: torch.trace(x), when: offset == 0}
  paddle: paddle.trace(x, offset)

aliases:
  tensorflow:
    - tf.keras.ops.trace(x, offset)
    - tf.experimental.numpy.trace(x, offset)
  jax: jnp.linalg.trace(x, offset=offset)

examples:
  - {args: {x: [[1, 2], [3, 4]]}, out: 5, cotangent: 2, grads: {x: [[2, 0], [0, 2]]}}

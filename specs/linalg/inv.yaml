op: inv(x)
doc: The inverse of a matrix.
normwise: true

draw:
  x: matrices(square_shapes())

reference:
  valid: square(x) and full_rank(x)
  forward: np.linalg.inv(x)
  vjp:
    x: -transposed(out) @ g @ transposed(out)

complex: x

calls:
  tensorflow: tf.linalg.inv(x)
  jax: jnp.linalg.inv(x)
  torch:
    - torch.linalg.inv(x)
    - torch.linalg.inv_ex(x)[0]
    - call: torch.linalg.tensorinv(x, 1)
      when: x.ndim == 2
  paddle: paddle.linalg.inv(x)

aliases:
  tensorflow: tf.keras.ops.inv(x)
  jax:
    - jax.scipy.linalg.inv(x)
    - call: jnp.linalg.tensorinv(x, 1)
      when: x.ndim == 2

examples:
  - args: {x: [[1, 2], [0, 1]]}
    out: [[1, -2], [0, 1]]
    cotangent: [[1, 0], [0, 0]]
    grads: {x: [[-1, 0], [2, 0]]}

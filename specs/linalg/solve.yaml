op: solve(a, b)
doc: The matrix x for which a x = b.
normwise: true

draw:
  shape: square_shapes()
  a: matrices(shape)
  b: floats((*shape[:-1], integers(1, 3)), finite=True)

reference:
  valid: square(a) and a.shape[:-1] == b.shape[:-1] and full_rank(a)
  forward: np.linalg.solve(a, b)
  vjp:
    a: -np.linalg.solve(transposed(a), g) @ transposed(out)
    b: np.linalg.solve(transposed(a), g)

complex: [a, b]

calls:
  tensorflow: tf.linalg.solve(a, b)
  jax: jnp.linalg.solve(a, b)
  torch:
    - torch.linalg.solve(a, b)
    - torch.linalg.solve_ex(a, b)[0]
    - torch.linalg.lu_solve(*torch.linalg.lu_factor(a), b)
    - torch.lu_solve(b, *torch.linalg.lu_factor(a))
    - call: torch.linalg.tensorsolve(a, b[:, 0])[:, None]
      when: a.ndim == 2 and b.shape[1] == 1
  paddle: paddle.linalg.solve(a, b)

aliases:
  tensorflow: tf.keras.ops.solve(a, b)
  jax:
    - call: jax.scipy.linalg.solve(a, b)
      when: a.ndim == 2
    - jax.scipy.linalg.lu_solve(jax.scipy.linalg.lu_factor(a), b)
    - call: jnp.linalg.tensorsolve(a, b[:, 0])[:, None]
      when: a.ndim == 2 and b.shape[1] == 1
    - >-
      lax.custom_linear_solve(lambda x: a @ x, b, lambda f, b: jnp.linalg.solve(a, b), lambda f, b:
      jnp.linalg.solve(a.mT, b))

examples:
  - args: {a: [[1, 2], [0, 1]], b: [[7], [3]]}
    out: [[1], [3]]
    cotangent: [[1], [0]]
    grads: {a: [[-1, -3], [2, 6]], b: [[1], [-2]]}

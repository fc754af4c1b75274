op: cholesky(x)
doc: The lower factor of the symmetric part of x, so that frameworks that read one triangle agree.
normwise: true

draw:
  x: matrices(square_shapes(), positive=True)

reference:
  valid: square(x) and positive_definite(symmetric(x))
  forward: np.linalg.cholesky(symmetric(x))
  vjp:
    x: cholesky_vjp(g, out)

complex:
  tensors: x
  valid: square(x) and positive_definite(factors.hermitian(x))
  forward: factors.cholesky(factors.hermitian(x))

calls:
  tensorflow: tf.linalg.cholesky(hermitian(x))
  jax: jnp.linalg.cholesky(x)
  torch:
    - torch.linalg.cholesky(hermitian(x))
    - torch.linalg.cholesky_ex(hermitian(x))[0]
    - torch.cholesky(hermitian(x))
  paddle: paddle.linalg.cholesky(symmetric(x))

aliases:
  tensorflow: tf.keras.ops.cholesky(hermitian(x))
  jax:
    - lax.linalg.cholesky(x)
    - jax.scipy.linalg.cholesky((x + x.mT.conj()) / 2, lower=True)
    - name: jax.scipy.linalg.cho_factor
      call: jnp.tril(jax.scipy.linalg.cho_factor((x + x.mT.conj()) / 2, lower=True)[0])

examples:
  - args: {x: [[4, 2], [2, 10]]}
    out: [[2, 0], [1, 3]]
    cotangent: [[0, 0], [8, 0]]
    grads: {x: [[-1, 2], [2, 0]]}

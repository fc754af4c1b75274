op: cholesky_solve(factor, b)
doc: Solves L Lᴴ x = b, where L is the lower triangle of the factor.
normwise: true

draw:
  factor: matrices(square_shapes(), positive=True)
  b: floats((*factor.shape[:-1], integers(1, 3)), finite=True)

reference:
  valid: square(factor) and factor.shape[:-1] == b.shape[:-1] and full_rank(np.tril(factor))
  forward: factors.solved_by_cholesky(factor, b)

calls:
  tensorflow: tf.linalg.cholesky_solve(factor, b)
  jax: jax.scipy.linalg.cho_solve((factor, True), b)
  torch: torch.cholesky_solve(b, factor.tril())
  paddle: paddle.linalg.cholesky_solve(b, paddle.tril(factor))

examples:
  - args: {factor: [[2]], b: [[8]]}
    out: [[2]]

op: cholesky_inverse(factor)
doc: The inverse of L Lᴴ, where L is the lower triangle of the factor.
normwise: true

draw:
  factor: matrices(square_shapes(), positive=True)

reference:
  valid: square(factor) and full_rank(np.tril(factor))
  forward: factors.inverse_by_cholesky(factor)

calls:
  torch: torch.cholesky_inverse(factor.tril())

aliases:
  tensorflow: tf.keras.ops.cholesky_inverse(factor)

examples:
  - args: {factor: [[2]]}
    out: [[0.25]]

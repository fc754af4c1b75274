op: logdet(x)
doc: The logarithm of a positive determinant.
normwise: true

draw:
  x: matrices(square_shapes(), positive=True)

reference:
  valid: square(x) and full_rank(x) and np.all(np.linalg.det(x) > 0)
  forward: log_determinant(x)
  vjp:
    x: g[..., None, None] * transposed(np.linalg.inv(x))

calls:
  torch: torch.logdet(x)

examples:
  - args: {x: [[2, 1], [1, 3]]}
    out: 1.609437912

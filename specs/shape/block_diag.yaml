op: block_diag(arrays)
doc: Matrices along the diagonal of a larger one.
exact: true

draw:
  arrays: "[floats((integers(1, 3), integers(1, 3))) for _ in range(integers(1, 3))]"

reference:
  valid: all(x.ndim == 2 for x in arrays)
  forward: arrange.block_diagonal(arrays)

complex: arrays

calls:
  jax: jax.scipy.linalg.block_diag(*arrays)
  torch: torch.block_diag(*arrays)

examples:
  - program: block_diag([a, b])
    args: {a: [[1]], b: [[2, 3]]}
    out: [[1, 0, 0], [0, 2, 3]]

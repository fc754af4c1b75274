op: lu_factor(x)
doc: L and U in one matrix, by partial pivoting. It is valid where no pivot has a close rival.
normwise: true

draw:
  x: matrices(usually(square_shapes(), matrix_shapes()))

reference:
  valid: factors.has_clear_pivots(x)
  forward: factors.lu(x)
  cancels: factors.pivot_terms(x, order) if order > 1 else 0.0

calls:
  jax: lax.linalg.lu(x)[0]
  torch:
    - torch.linalg.lu_factor(x)[0]
    - torch.linalg.lu_factor_ex(x)[0]
    - torch.lu(x)[0]
    - name: torch.linalg.lu
      call: packed(*torch.linalg.lu(x))
      when: x.shape[-1] == x.shape[-2]
    - name: torch.lu_unpack
      call: packed(*torch.lu_unpack(*torch.linalg.lu_factor(x)))
      when: x.shape[-1] == x.shape[-2]
  paddle: paddle.linalg.lu(x)[0]

aliases:
  jax: jax.scipy.linalg.lu_factor(x)[0]

examples:
  - args: {x: [[2, 3], [4, 2]]}
    out: [[4, 2], [0.5, 2]]

op: renorm(x, p=2, axis=0, limit=1.0)
doc: >-
  Scales each slice along the axis down to a p-norm of the limit, if it is larger. 1e-7 is added to
  the norm.

draw:
  shape: shapes(min_rank=2, max_rank=3, min_size=1, large=False)
  x: floats(shape, finite=True)
  p: one_of(2, 1)
  axis: axis_of(shape)
  limit: one_of(1.0, 4.0, 0.25)

reference:
  valid: x.ndim > 1 and p in (1, 2)
  forward: >-
    (lambda norm: np.where(norm > limit, x * (limit / (norm + 1e-7)), x))(p_norm(x,
    tuple(np.delete(range(x.ndim), axis).tolist()), True, p))

calls:
  torch: torch.renorm(x, p, axis, limit)

examples:
  - args: {x: [[3, 4], [0, 0.5]]}
    out: [[0.599999988, 0.799999984], [0, 0.5]]

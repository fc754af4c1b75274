op: pdist(x, p=2)
doc: The distance between each pair of rows.

draw:
  x: floats((integers(2, 4), integers(1, 4)), finite=True)
  p: one_of(2, 1, inf, 3)

reference:
  valid: x.ndim == 2 and 1 < len(x) < 100
  forward: p_norm(np.subtract(*(x[rows] for rows in np.triu_indices(len(x), 1))), -1, False, p)

calls:
  torch: torch.nn.functional.pdist(x, p)

examples:
  - args: {x: [[4, 6], [1, 2]]}
    out: [5]

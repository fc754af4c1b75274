op: combinations(x, with_replacement=False)
doc: Each pair of elements, as a row.
exact: true

draw:
  x: floats((integers(2, 5),))
  with_replacement: one_of(False, True)

reference:
  valid: x.ndim == 1 and 1 < x.size < 1000
  forward: x[np.stack(np.triu_indices(x.size, 1 - with_replacement), 1)]

complex: x

calls:
  torch: torch.combinations(x, 2, with_replacement)

examples:
  - args: {x: [1, 2, 3]}
    out: [[1, 2], [1, 3], [2, 3]]

op: unflatten(x, sizes, axis=0)
doc: Parts one axis into several.
exact: true

draw:
  rest: shapes(min_rank=1, max_rank=4, min_size=1, large=False)
  axis: axis_of(rest)
  sizes: (integers(1, 3), one_of(2, -1))
  x: floats(resized(rest, axis, 2 * sizes[0]))

reference:
  forward: np.reshape(x, (*x.shape[:axis], *sizes, *x.shape[range(x.ndim)[axis] + 1:]))

complex: x

calls:
  torch: torch.unflatten(x, axis, sizes)
  paddle: paddle.unflatten(x, axis, sizes)

examples:
  - args: {x: [1, 2, 3, 4], sizes: [2, 2]}
    out: [[1, 2], [3, 4]]

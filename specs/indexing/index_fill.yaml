op: index_fill(x, indices, value, axis=0)
doc: x, with one value at some places along an axis. An index may come twice.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  axis: axis_of(shape)
  x: floats(shape)
  indices: positions((integers(1, 3),), below=shape[axis], dtypes=["int64"], in_range=True)
  value: floats(())

reference:
  valid: indices.ndim == 1 and not value.ndim and in_range(indices, x.shape[axis])
  forward: arrange.written(x, np.take(numbered(x), indices, axis), value)

complex: [x, value]

calls:
  torch: torch.index_fill(x, axis, indices.long(), value)

examples:
  - args: {x: [1, 2, 3], indices: [2, 0], value: 7}
    out: [7, 2, 7]

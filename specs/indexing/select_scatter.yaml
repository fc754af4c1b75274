op: select_scatter(x, values, index, axis=0)
doc: x, with the values at one place along an axis.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1, large=False)
  axis: axis_of(shape)
  x: floats(shape)
  values: floats(tuple(np.delete(shape, axis).tolist()))
  index: integers(-shape[axis], shape[axis] - 1)

reference:
  valid: values.shape == np.take(x, index, axis).shape
  forward: arrange.written(x, np.take(numbered(x), index, axis), values)

complex: [x, values]

calls:
  torch: torch.select_scatter(x, values, axis, index)

examples:
  - args: {x: [[1, 2], [3, 4]], values: [5, 6], index: 1}
    out: [[1, 2], [5, 6]]

op: min_and_max(x, axis=None, keepdims=False)
doc: The least and the greatest value.

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape)
  axis: one_of(axis_of(shape), None)
  keepdims: one_of(False, True)

program: (reduce_min(x, axis=axis, keepdims=keepdims), reduce_max(x, axis=axis, keepdims=keepdims))

calls:
  torch: torch.aminmax(x, dim=axis, keepdim=keepdims)

examples:
  - args: {x: [2, 1, 3]}
    out: [1, 3]

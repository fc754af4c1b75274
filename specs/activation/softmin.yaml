op: softmin(x, axis=-1)
doc: The softmax of -x.

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape)
  axis: axis_of(shape)

program: softmax(-x, axis=axis)

calls:
  torch: torch.nn.functional.softmin(x, axis)

examples:
  - args: {x: [0, 1]}
    out: [0.7310585786, 0.2689414214]

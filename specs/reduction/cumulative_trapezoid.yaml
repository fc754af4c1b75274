op: cumulative_trapezoid(y, x=None, axis=-1)
doc: The running integral by the trapezoid rule.

draw:
  shape: shapes(min_rank=1, min_size=2, large=False)
  y: floats(shape)
  x: one_of(floats(shape), None)
  axis: axis_of(shape)

reference:
  valid: y.shape[axis] > 1 and (x is None or x.shape == y.shape)
  forward: np.cumsum(midpoints(y, axis) * (1.0 if x is None else np.diff(x, 1, axis)), axis)

calls:
  torch: >-
    torch.cumulative_trapezoid(y, dim=axis) if x is None else torch.cumulative_trapezoid(y, x,
    dim=axis)
  paddle: paddle.cumulative_trapezoid(y, x, axis=axis)

examples:
  - args: {y: [1, 3, 7]}
    out: [2, 7]

op: sum_to_size(x, shape)
doc: Sums over the axes along which the shape would be broadcast.

draw:
  old: shapes(min_size=1)
  x: floats(old)
  shape: broadcastable(old, grow=False)

reference:
  valid: np.broadcast_shapes(shape, x.shape) == x.shape
  forward: >-
    np.reshape(np.sum(x, tuple(at for at, size in enumerate((1,) * (x.ndim - len(shape)) + shape) if
    size == 1)), shape)

complex: x

calls:
  torch: x.sum_to_size(shape)

examples:
  - args: {x: [[1, 2], [3, 4]], shape: [2]}
    out: [4, 6]

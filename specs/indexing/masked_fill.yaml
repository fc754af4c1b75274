op: masked_fill(x, mask, value)
doc: x with one value wherever a mask holds.
elementwise: true
exact: true

draw:
  shape: shapes()
  x: floats(shape)
  mask: masks(broadcastable(shape, grow=False))
  value: scalar_or(floats(()))

reference:
  valid: not value.ndim and np.broadcast_shapes(x.shape, mask.shape) == x.shape
  forward: np.where(mask, value, x)
  vjp:
    x: np.where(mask, 0.0, g)
    value: np.where(mask, g, 0.0)

complex: [x, value]

calls:
  torch: {call: "torch.masked_fill(x, mask, value)", scalars: [value]}
  paddle: {call: "paddle.masked_fill(x, mask, value)", scalars: [value]}

examples:
  - args: {x: [1, 2, 3], mask: [true, false, true], value: 9}
    out: [9, 2, 9]
    cotangent: [5, 7, 8]
    grads: {x: [0, 7, 0], value: 13}

op: addcdiv(x, y, z, value=1.0)
doc: x + value y / z.

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(shape)
  z: floats(broadcastable(shape))
  value: one_of(1.0, -2.5, 0.25)

program: x + value * y / z

complex: [x, y, z]

calls:
  torch: torch.addcdiv(x, y, z, value=value)

examples:
  - args: {x: [1], y: [6], z: [3], value: 2.0}
    out: [5]

op: lerp(x, y, weight)
doc: The point that lies a share of the way from x to y.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape))
  weight: scalar_or(floats(broadcastable(shape, grow=False), edges=(0, 0.5, 1)))

reference:
  forward: interpolate(x, y, weight)
  vjp:
    x: g * (1 - weight)
    y: g * weight
    weight: g * (y - x)

complex:
  tensors: [x, y, weight]
  forward: x + weight * (y - x)

calls:
  torch: {call: "torch.lerp(x, y, weight)", scalars: [weight]}
  paddle: {call: "paddle.lerp(x, y, weight)", scalars: [weight]}

examples:
  - args: {x: [1, 2], y: [5, -2], weight: [0.25, 2]}
    out: [2, -6]
    cotangent: [2, 3]
    grads: {x: [1.5, -3], y: [0.5, 6], weight: [8, -12]}

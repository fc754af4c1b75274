op: add(x, y)
doc: The sum, with broadcasting.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: x + y
  vjp: {x: g, y: g}

complex: [x, y]

calls:
  tensorflow: &operator {call: x + y, scalars: [y]}
  jax: *operator
  torch:
    - *operator
    - torch.add(x, y)
    - name: __radd__
      call: y.__radd__(x)
  paddle: *operator

examples:
  - {args: {x: [1, 2], y: 4}, cotangent: [3, 5], grads: {x: [3, 5], y: 8}}

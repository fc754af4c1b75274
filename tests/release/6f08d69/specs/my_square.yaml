op: my_square(x)
elementwise: true
draw:
  x: floats((3,), low=-4, high=4, finite=True)
reference:
  forward: x * x
  vjp:
    x: 2 * g * x
calls:
  torch: {import: kernels, call: kernels.tripled(x)}

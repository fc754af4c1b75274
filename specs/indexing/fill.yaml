op: fill(x, value=0.0)
doc: A constant in the shape of x.
elementwise: true
exact: true

draw:
  x: floats(shapes(), finite=True)
  value: one_of(0.0, 2.0, -0.5)

reference:
  forward: np.full(x.shape, value)
  vjp:
    x: np.zeros(x.shape)

calls:
  torch:
    - torch.fill(x, value)
    - name: zero_
      call: x.clone().zero_()
      when: value == 0

examples:
  - args: {x: [1, 2], value: 3.0}
    out: [3, 3]

op: addr(x, a, b, beta=1.0, alpha=1.0)
doc: beta x + alpha times the outer product of two vectors.

draw:
  a: floats((integers(1, 4),))
  b: floats((integers(1, 3),))
  x: floats(broadcastable((a.size, b.size), grow=False))
  beta: one_of(1.0, -2.5, 0.25)
  alpha: one_of(1.0, 0.5, -3.0)

program: beta * x + alpha * outer(a, b)

complex: [x, a, b]

calls:
  torch:
    call: torch.addr(x, a, b, beta=beta, alpha=alpha)
    when: a.ndim == b.ndim == 1 and x.ndim < 3

examples:
  - args: {x: [[1]], a: [2], b: [4]}
    out: [[9]]

op: addbmm(x, a, b, beta=1.0, alpha=1.0)
doc: beta x + alpha times the sum of a batch of products.

draw:
  a: floats((integers(1, 3), integers(1, 3), integers(1, 4)))
  b: floats((a.shape[0], a.shape[2], integers(1, 3)))
  x: floats(broadcastable((a.shape[1], b.shape[2]), grow=False))
  beta: one_of(1.0, -2.5, 0.25)
  alpha: one_of(1.0, 0.5, -3.0)

program: beta * x + alpha * reduce_sum(a @ b, axis=0)

complex: [x, a, b]

calls:
  torch:
    call: torch.addbmm(x, a, b, beta=beta, alpha=alpha)
    when: a.ndim == b.ndim == 3 and x.ndim < 3

examples:
  - args: {x: [[1]], a: [[[2]], [[3]]], b: [[[4]], [[5]]]}
    out: [[24]]

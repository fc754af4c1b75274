op: addmm(x, a, b, beta=1.0, alpha=1.0)
doc: beta x + alpha (a @ b), for matrices, batches of them, or a matrix and a vector.

draw:
  batch: usually((), (2,))
  inner: one_of(3, 1, 4)
  columns: one_of((2,), (4,), (), (1,)) if not batch else (3,)
  a: floats((*batch, integers(1, 3), inner))
  b: floats((*batch, inner, *columns))
  x: floats(broadcastable((*a.shape[:-1], *columns), grow=False))
  beta: one_of(1.0, -2.5, 0.25)
  alpha: one_of(1.0, 0.5, -3.0)

program: beta * x + alpha * (a @ b)

complex: [x, a, b]

calls:
  torch:
    - call: torch.addmm(x, a, b, beta=beta, alpha=alpha)
      when: a.ndim == b.ndim == 2 and x.ndim < 3
    - call: torch.addmv(x, a, b, beta=beta, alpha=alpha)
      when: (a.ndim, b.ndim) == (2, 1) and x.ndim < 2
    - call: torch.baddbmm(x, a, b, beta=beta, alpha=alpha)
      when: a.ndim == b.ndim == 3
  paddle:
    call: paddle.addmm(x, a, b, beta, alpha)
    when: a.ndim == b.ndim == x.ndim == 2

examples:
  - args: {x: [[1]], a: [[2, 3]], b: [[4], [5]], beta: 2.0}
    out: [[25]]

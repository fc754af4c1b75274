op: matmul(x, y)
doc: The matrix product, with vectors and broadcast batches as in NumPy.
effort: 2

draw:
  batch: one_of((), (2,), (), (2, 3))
  inner: one_of(3, 1, 4, 2, 33, 0)
  x: floats(usually((*batch, integers(1, 4), inner), (inner,)))
  y: floats(usually((*broadcastable(batch), inner, integers(1, 5)), (inner,)))

reference:
  size: matmul_size(x.shape, y.shape)
  forward: x @ y
  vjp:
    x: matmul_vjp(g, x, y)[0]
    y: matmul_vjp(g, x, y)[1]

complex: [x, y]

calls:
  tensorflow:
    call: x @ y
    when: x.ndim > 1 and y.ndim > 1
  jax: x @ y
  torch:
    - x @ y
    - torch.matmul(x, y)
    - name: __rmatmul__
      call: y.__rmatmul__(x)
    - call: torch.mm(x, y)
      when: x.ndim == y.ndim == 2
    - call: torch.bmm(x, y)
      when: x.ndim == y.ndim == 3 and len(x) == len(y)
    - call: torch.mv(x, y)
      when: (x.ndim, y.ndim) == (2, 1)
    - call: torch.dot(x, y)
      when: x.ndim == y.ndim == 1
  paddle: x @ y

examples:
  - args: {x: [[1, 2]], y: [[3], [4]]}
    out: [[11]]
    cotangent: [[2]]
    grads: {x: [[6, 8]], y: [[2], [4]]}

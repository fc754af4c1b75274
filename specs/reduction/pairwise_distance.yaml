op: pairwise_distance(x, y, p=2, eps=1e-06, keepdims=False)
doc: For each row, the p-norm of x - y + eps.

draw:
  shape: shapes(min_rank=1, max_rank=2, min_size=1)
  x: floats(shape)
  y: floats(shape)
  p: one_of(2, 1, inf, 3)
  eps: one_of(1e-06, 0.25, 0.0)
  keepdims: one_of(False, True)

program: vector_norm(x - y + eps, axis=-1, keepdims=keepdims, ord=p)

calls:
  torch: torch.nn.functional.pairwise_distance(x, y, p, eps, keepdims)
  paddle: paddle.nn.functional.pairwise_distance(x, y, p, eps, keepdims)

examples:
  - args: {x: [4, 6], y: [1, 2], eps: 0.0}
    out: 5

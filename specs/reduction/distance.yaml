op: distance(x, y, p=2)
doc: The p-norm of the difference.

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape)
  y: floats(broadcastable(shape))
  p: one_of(2, 1, inf, 3)

program: vector_norm(x - y, ord=p)

calls:
  torch: torch.dist(x, y, p)
  paddle: paddle.dist(x, y, p)

examples:
  - args: {x: [4, 6], y: [1, 2]}
    out: 5

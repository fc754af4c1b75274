op: cummin(x, axis=0)
doc: The smallest value so far along one axis. The latest of several ties takes the gradient.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)

reference:
  forward: read_at(x, cummax_sources(-x, axis))
  vjp:
    x: add_at(g, x, cummax_sources(-x, axis))

calls:
  jax: lax.cummin(x, axis % x.ndim)
  torch: torch.cummin(x, axis).values
  paddle: paddle.cummin(x, axis)[0]

examples:
  - args: {x: [2, 3, 1, 5]}
    out: [2, 2, 1, 1]
    cotangent: [1, 2, 4, 8]
    grads: {x: [3, 0, 12, 0]}

op: cummax(x, axis=0)
doc: The largest value so far along one axis. The latest of several ties takes the gradient.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)

reference:
  forward: read_at(x, cummax_sources(x, axis))
  vjp:
    x: add_at(g, x, cummax_sources(x, axis))

calls:
  jax: lax.cummax(x, axis % x.ndim)
  torch: torch.cummax(x, axis).values
  paddle: paddle.cummax(x, axis)[0]

examples:
  - args: {x: [2, 1, 5, 3]}
    out: [2, 2, 5, 5]
    cotangent: [1, 2, 4, 8]
    grads: {x: [3, 0, 12, 0]}

op: beta_function(x, y)
doc: The beta function, for arguments from 0.1 to 3.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  x: floats(shape, 0.1, 3, finite=True)
  y: floats(shape, 0.1, 3, finite=True)

program: exp(betaln(x, y))

calls:
  jax: jax.scipy.special.beta(x, y)

examples:
  - args: {x: [2], y: [3]}
    out: [0.08333333333]

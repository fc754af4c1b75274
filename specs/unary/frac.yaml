op: frac(x)
doc: The fractional part, with the sign of x.
elementwise: true

draw:
  x: floats(shapes(), finite=True)

reference:
  forward: x - np.trunc(x)
  vjp:
    x: g

calls:
  jax: jnp.modf(x)[0]
  torch: torch.frac(x)
  paddle: paddle.frac(x)

examples:
  - args: {x: [1.5, -1.25]}
    out: [0.5, -0.25]

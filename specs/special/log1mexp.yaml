op: log1mexp(x)
doc: log(1 - exp(-x)), for x from 0.001 to 50.
elementwise: true

draw:
  x: floats(shapes(), 0.001, 50, finite=True)

reference:
  forward: probability.log_of_the_rest(-x)
  vjp:
    x: g / np.expm1(x)

calls:
  jax: jax.nn.log1mexp(x)

examples:
  - args: {x: [1]}
    out: [-0.4586751454]

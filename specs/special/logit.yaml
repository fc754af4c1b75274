op: logit(x)
doc: The inverse of the sigmoid.
elementwise: true

draw:
  x: floats(shapes(), low=0, high=1)

reference:
  forward: special.logit(x)
  vjp:
    x: g / (x * (1 - x))
  hvp:
    x: g * t_x * (2 * x - 1) / (x * (1 - x)) / (x * (1 - x))

calls:
  jax: jax.scipy.special.logit(x)
  torch: torch.logit(x)
  paddle: paddle.logit(x)

examples:
  - args: {x: [0.5, 0.25]}
    out: [0, -1.098612289]
    cotangent: [2, 3]
    grads: {x: [8, 16]}

op: ndtr(x)
doc: The normal distribution function.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.ndtr(x)
  vjp:
    x: g * normal_density(x)

calls:
  jax: jax.scipy.special.ndtr(x)
  torch: torch.special.ndtr(x)

examples:
  - args: {x: [0, -1]}
    out: [0.5, 0.1586552539]
    cotangent: [2, 3]
    grads: {x: [0.7978845608, 0.7259121736]}

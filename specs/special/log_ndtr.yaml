op: log_ndtr(x)
doc: The logarithm of ndtr, accurate in both tails.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: log_ndtr(x)
  vjp:
    x: g * normal_hazard(-x)
  hvp:
    x: -g * t_x * normal_hazard_slope(-x)

calls:
  jax: jax.scipy.special.log_ndtr(x)
  torch: torch.special.log_ndtr(x)

examples:
  - args: {x: [0, -10]}
    out: [-0.6931471806, -53.23128515]
    cotangent: [2, 3]
    grads: {x: [1.595769122, 30.2942797]}

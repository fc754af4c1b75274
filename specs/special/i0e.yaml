op: i0e(x)
doc: i0(x) times exp(-|x|). It has a kink at zero.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.i0e(x)
  vjp:
    x: g * scaled_bessel(0, 1, x)
  hvp:
    x: g * t_x * scaled_bessel(0, 2, x)

calls:
  tensorflow: tf.math.bessel_i0e(x)
  jax: jax.scipy.special.i0e(x)
  torch: torch.special.i0e(x)
  paddle: paddle.i0e(x)

aliases:
  jax: lax.bessel_i0e(x)

examples:
  - args: {x: [-1, 2]}
    out: [0.4657596076, 0.3085083226]
    cotangent: [2, 3]
    grads: {x: [0.5156983845, -0.2797170999]}

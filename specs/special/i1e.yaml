op: i1e(x)
doc: i1(x) times exp(-|x|).
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.i1e(x)
  cancels: bessel_terms(x, order)
  vjp:
    x: g * scaled_bessel(1, 1, x)
  hvp:
    x: g * t_x * scaled_bessel(1, 2, x)

calls:
  tensorflow: tf.math.bessel_i1e(x)
  jax: jax.scipy.special.i1e(x)
  torch: torch.special.i1e(x)
  paddle: paddle.i1e(x)

aliases:
  jax: lax.bessel_i1e(x)

examples:
  - args: {x: [-1, 2]}
    out: [-0.2079104153, 0.2152692892]
    cotangent: [2, 3]
    grads: {x: [0.09987755379, -0.04318683396]}

op: i1(x)
doc: The modified Bessel function of order 1.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.i1(x)
  cancels: bessel_terms(x, order)
  vjp:
    x: g * i1_slope(x)
  hvp:
    x: g * t_x * (3 * out + special.iv(3, x)) / 4

calls:
  tensorflow: tf.math.bessel_i1(x)
  jax: jax.scipy.special.i1(x)
  torch: torch.special.i1(x)
  paddle: paddle.i1(x)

examples:
  - args: {x: [-1, 2]}
    out: [-0.565159104, 1.590636855]
    cotangent: [2, 3]
    grads: {x: [1.401813548, 4.452800625]}

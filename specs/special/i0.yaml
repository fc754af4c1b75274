op: i0(x)
doc: The modified Bessel function of order 0.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.i0(x)
  vjp:
    x: g * special.i1(x)
  hvp:
    x: g * t_x * i1_slope(x)

calls:
  tensorflow: tf.math.bessel_i0(x)
  jax:
    - jax.scipy.special.i0(x)
    - jnp.i0(x)
  torch: torch.i0(x)
  paddle: paddle.i0(x)

aliases:
  tensorflow: tf.keras.ops.i0(x)

examples:
  - args: {x: [-1, 2]}
    out: [1.266065878, 2.279585302]
    cotangent: [2, 3]
    grads: {x: [-1.130318208, 4.771910564]}

op: ldexp(x, exponent)
doc: x times two to a whole power.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  exponent: positions(broadcastable(shape, grow=False), start=-6, below=7, in_range=True)

reference:
  forward: x * 2.0**exponent
  vjp:
    x: g * 2.0**exponent

calls:
  jax: jnp.ldexp(x, exponent)
  torch: torch.ldexp(x, exponent)
  paddle: paddle.ldexp(x, exponent).astype(x.dtype)  # it is documented to give float32

aliases:
  tensorflow: tf.keras.ops.ldexp(x, exponent)

examples:
  - args: {x: [3, 5], exponent: [2, 1]}
    out: [12, 10]
    cotangent: [2, 3]
    grads: {x: [8, 6]}

op: softsign(x)
doc: x / (1 + |x|).
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: x / (1 + np.abs(x))
  vjp:
    x: g * (1 + np.abs(x)) ** -2.0

calls:
  tensorflow: tf.nn.softsign(x)
  jax: jax.nn.soft_sign(x)
  torch: torch.nn.functional.softsign(x)
  paddle: paddle.nn.functional.softsign(x)

aliases:
  tensorflow: tf.keras.ops.softsign(x)

examples:
  - args: {x: [-1, 3]}
    out: [-0.5, 0.75]
    cotangent: [2, 3]
    grads: {x: [0.5, 0.1875]}

op: selu(x)
doc: elu with the constants that keep the mean and variance.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: 1.0507009873554805 * np.where(x > 0, x, 1.6732632423543772 * np.expm1(x))
  vjp:
    x: 1.0507009873554805 * np.where(x > 0, g, g * 1.6732632423543772 * np.exp(x))

calls:
  tensorflow: tf.nn.selu(x)
  jax: jax.nn.selu(x)
  torch: torch.nn.functional.selu(x)
  paddle: paddle.nn.functional.selu(x)

aliases:
  tensorflow: tf.keras.ops.selu(x)

examples:
  - args: {x: [-1, 3]}
    out: [-1.111330738, 3.152102962]
    cotangent: [2, 3]
    grads: {x: [1.293537206, 3.152102962]}

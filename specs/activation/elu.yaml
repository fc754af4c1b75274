op: elu(x, alpha=1.0)
doc: x above zero, and alpha (exp(x) - 1) below.
elementwise: true

draw:
  alpha: usually(1.0, numbers())
  x: floats(shapes())

reference:
  forward: np.where(x > 0, x, alpha * np.expm1(x))
  vjp:
    x: np.where(x > 0, g, g * alpha * np.exp(x))

calls:
  tensorflow:
    call: tf.nn.elu(x)
    when: alpha == 1
  jax: jax.nn.elu(x, alpha)
  torch: torch.nn.functional.elu(x, alpha)
  paddle: paddle.nn.functional.elu(x, alpha)

aliases:
  tensorflow: tf.keras.ops.elu(x, alpha)

examples:
  - args: {x: [-1, 3], alpha: 0.5}
    out: [-0.3160602794, 3]
    cotangent: [2, 3]
    grads: {x: [0.3678794412, 3]}

op: celu(x, alpha=1.0)
doc: x above zero, and alpha (exp(x / alpha) - 1) below, which has no kink.
elementwise: true

draw:
  alpha: usually(1.0, numbers() or 4.0)
  x: floats(shapes())

reference:
  forward: np.where(x > 0, x, alpha * np.expm1(x / alpha))
  vjp:
    x: np.where(x > 0, g, g * np.exp(x / alpha))

calls:
  jax: jax.nn.celu(x, alpha)
  torch: torch.nn.functional.celu(x, alpha)
  paddle: paddle.nn.functional.celu(x, alpha)

aliases:
  tensorflow: tf.keras.ops.celu(x, alpha)

examples:
  - args: {x: [-1, 3], alpha: 0.5}
    out: [-0.4323323584, 3]
    cotangent: [2, 3]
    grads: {x: [0.2706705665, 3]}

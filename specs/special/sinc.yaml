op: sinc(x)
doc: sin(πx) / (πx), which is smooth at zero.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.sinc(x)
  cancels: 16 * np.clip(np.abs(x), 0.01, 1) ** -order  # (cos - sinc) / x
  vjp:
    x: g * sinc_derivative(1, x)
  hvp:
    x: g * t_x * sinc_derivative(2, x)

calls:
  tensorflow:
    - tf.experimental.numpy.sinc(x)
    - name: keras.ops.sinc
      call: tf.keras.ops.sinc(x)
  jax: jnp.sinc(x)
  torch: torch.sinc(x)
  paddle: paddle.sinc(x)

examples:
  - args: {x: [0.5, 1]}
    out: [0.6366197724, 0]
    cotangent: [2, 3]
    grads: {x: [-2.546479089, -3]}

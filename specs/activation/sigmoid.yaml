op: sigmoid(x)
doc: 1 / (1 + exp(-x)).
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.expit(x)
  vjp:
    x: g * bell(x)
  hvp:
    x: -g * t_x * bell(x) * np.tanh(x / 2)

complex:
  tensors: x
  forward: 1 / (1 + np.exp(-x))
  cancels: 16  # the slope may be the difference of the output and 1, with several roundings

calls:
  tensorflow: tf.sigmoid(x)
  jax: jax.nn.sigmoid(x)
  torch: torch.sigmoid(x)
  paddle: paddle.nn.functional.sigmoid(x)

aliases:
  tensorflow: tf.keras.ops.sigmoid(x)
  jax:
    - lax.logistic(x)
    - jax.scipy.special.expit(x)

examples:
  - args: {x: [0, 2]}
    out: [0.5, 0.880797078]
    cotangent: [2, 3]
    grads: {x: [0.5, 0.3149807562]}

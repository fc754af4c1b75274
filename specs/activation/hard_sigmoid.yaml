op: hard_sigmoid(x)
doc: x / 6 + 1 / 2, held between 0 and 1.
elementwise: true

draw:
  x: floats(shapes(), edges=(-3, 3, 4, -4))

reference:
  forward: np.clip(x + 3, 0.0, 6.0) / 6
  vjp:
    x: np.where(np.abs(x) < 3, g / 6, 0.0)

calls:
  jax: jax.nn.hard_sigmoid(x)
  torch: torch.nn.functional.hardsigmoid(x)
  paddle: paddle.nn.functional.hardsigmoid(x, 1 / 6)

aliases:
  tensorflow: tf.keras.ops.hard_sigmoid(x)

examples:
  - args: {x: [-4, 1.5, 4]}
    out: [0, 0.75, 1]
    cotangent: [2, 3, 5]
    grads: {x: [0, 0.5, 0]}

op: relu6(x)
doc: x held between 0 and 6.
elementwise: true
exact: true

draw:
  x: floats(shapes(), edges=(0, 6, 5, 7))

reference:
  forward: np.clip(x, 0.0, 6.0)
  vjp:
    x: np.where((x > 0) & (x < 6), g, 0.0)

calls:
  tensorflow: tf.nn.relu6(x)
  jax: jax.nn.relu6(x)
  torch: torch.nn.functional.relu6(x)
  paddle: paddle.nn.functional.relu6(x)

aliases:
  tensorflow: tf.keras.ops.relu6(x)

examples:
  - args: {x: [-1, 2, 7]}
    out: [0, 2, 6]
    cotangent: [2, 3, 5]
    grads: {x: [0, 3, 0]}

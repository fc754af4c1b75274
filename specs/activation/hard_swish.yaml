op: hard_swish(x)
doc: x times its hard sigmoid.
elementwise: true

draw:
  x: floats(shapes(), edges=(-3, 3, 4, -4))

reference:
  forward: x * (np.clip(x + 3, 0.0, 6.0) / 6)
  vjp:
    x: np.where(np.abs(x) < 3, g * (x + 1.5) / 3, g * (x >= 3))

calls:
  jax: jax.nn.hard_swish(x)
  torch: torch.nn.functional.hardswish(x)
  paddle: paddle.nn.functional.hardswish(x)

aliases:
  tensorflow:
    - tf.keras.ops.hard_swish(x)
    - tf.keras.ops.hard_silu(x)

examples:
  - args: {x: [-4, 1.5, 4]}
    out: [0, 1.125, 4]
    cotangent: [2, 3, 5]
    grads: {x: [0, 3, 5]}

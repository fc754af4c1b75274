op: silu(x)
doc: x times its sigmoid.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: x * special.expit(x)
  vjp:
    x: g * (special.expit(x) + x * bell(x))

calls:
  tensorflow: tf.nn.silu(x)
  jax: jax.nn.silu(x)
  torch: torch.nn.functional.silu(x)
  paddle: paddle.nn.functional.silu(x)

aliases:
  tensorflow:
    - tf.keras.ops.silu(x)
    - tf.keras.ops.swish(x)

examples:
  - args: {x: [-1, 2]}
    out: [-0.2689414214, 1.761594156]
    cotangent: [2, 3]
    grads: {x: [0.1446589763, 3.272352746]}

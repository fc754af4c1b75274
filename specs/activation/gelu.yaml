op: gelu(x, approximate="none")
doc: x times the normal distribution function, or its approximation by tanh.
elementwise: true

draw:
  approximate: one_of("none", "tanh")
  x: floats(shapes())

reference:
  forward: x * gelu_gate(x, approximate)
  vjp:
    x: g * gelu_slope(x, approximate)

calls:
  tensorflow: tf.nn.gelu(x, approximate == "tanh")
  jax: jax.nn.gelu(x, approximate == "tanh")
  torch: torch.nn.functional.gelu(x, approximate=approximate)
  paddle: paddle.nn.functional.gelu(x, approximate == "tanh")

aliases:
  tensorflow: tf.keras.ops.gelu(x, approximate == "tanh")

examples:
  - args: {x: [-1, 2]}
    out: [-0.1586552539, 1.954499736]
    cotangent: [2, 3]
    grads: {x: [-0.1666309412, 3.255695403]}

op: log_sigmoid(x)
doc: The logarithm of the sigmoid.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.log_expit(x)
  vjp:
    x: g * special.expit(-x)

calls:
  tensorflow: tf.math.log_sigmoid(x)
  jax: jax.nn.log_sigmoid(x)
  torch: torch.nn.functional.logsigmoid(x)
  paddle: paddle.nn.functional.log_sigmoid(x)

aliases:
  tensorflow: tf.keras.ops.log_sigmoid(x)

examples:
  - args: {x: [0, 2]}
    out: [-0.6931471806, -0.126928011]
    cotangent: [2, 3]
    grads: {x: [1, 0.3576087661]}

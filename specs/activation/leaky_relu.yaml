op: leaky_relu(x, negative_slope=0.01)
doc: x above zero, and a multiple of it below.
elementwise: true

draw:
  negative_slope: one_of(0.01, numbers(), numbers())
  x: floats(shapes())

reference:
  forward: np.where(x > 0, x, negative_slope * x)
  vjp:
    x: np.where(x > 0, g, negative_slope * g)

calls:
  tensorflow: tf.nn.leaky_relu(x, negative_slope)
  jax: jax.nn.leaky_relu(x, negative_slope)
  torch: torch.nn.functional.leaky_relu(x, negative_slope)
  paddle: paddle.nn.functional.leaky_relu(x, negative_slope)

aliases:
  tensorflow: tf.keras.ops.leaky_relu(x, negative_slope)

examples:
  - args: {x: [-2, 3], negative_slope: 0.25}
    out: [-0.5, 3]
    cotangent: [2, 3]
    grads: {x: [0.5, 3]}

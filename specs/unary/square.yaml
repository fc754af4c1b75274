op: square(x)
doc: The second power.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: x * x
  vjp:
    x: 2 * x * g

complex: x

calls:
  tensorflow: tf.math.square(x)
  jax: jnp.square(x)
  torch: torch.square(x)
  paddle: paddle.square(x)

examples:
  - args: {x: [-3, 0.5]}
    out: [9, 0.25]
    cotangent: [2, 3]
    grads: {x: [-12, 3]}

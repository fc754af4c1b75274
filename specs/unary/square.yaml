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

aliases:
  tensorflow:
    - tf.keras.ops.square(x)
    - tf.experimental.numpy.square(x)
    - "tf.keras.ops.fori_loop(0, 1, lambda at, carry: carry * x, x)"
  jax:
    - lax.square(x)
    - lax.integer_pow(x, 2)
    - "lax.fori_loop(0, 1, lambda at, carry: carry * x, x)"

examples:
  - args: {x: [-3, 0.5]}
    out: [9, 0.25]
    cotangent: [2, 3]
    grads: {x: [-12, 3]}

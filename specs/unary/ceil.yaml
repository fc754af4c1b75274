op: ceil(x)
doc: The least whole number that is not smaller.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.ceil(x)
  vjp:
    x: 0.0 * g

calls:
  tensorflow: tf.math.ceil(x)
  jax: jnp.ceil(x)
  torch: torch.ceil(x)
  paddle: paddle.ceil(x)

aliases:
  tensorflow:
    - tf.keras.ops.ceil(x)
    - tf.experimental.numpy.ceil(x)
  jax: lax.ceil(x)

examples:
  - args: {x: [1.5, -1.5]}
    out: [2, -1]

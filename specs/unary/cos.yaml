op: cos(x)
doc: The cosine.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.cos(x)
  vjp:
    x: -g * np.sin(x)

complex: x

calls:
  tensorflow: tf.math.cos(x)
  jax: jnp.cos(x)
  torch: torch.cos(x)
  paddle: paddle.cos(x)

aliases:
  tensorflow:
    - tf.keras.ops.cos(x)
    - tf.experimental.numpy.cos(x)
  jax: lax.cos(x)

examples:
  - args: {x: [0, 1]}
    out: [1, 0.5403023059]
    cotangent: [2, 3]
    grads: {x: [0, -2.524412954]}

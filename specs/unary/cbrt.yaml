op: cbrt(x)
doc: The real cube root. Its slope at zero is infinite.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.cbrt(x)
  vjp:
    x: g / (3 * out * out)

calls:
  tensorflow: tf.experimental.numpy.cbrt(x)
  jax: jnp.cbrt(x)

aliases:
  tensorflow: tf.keras.ops.cbrt(x)
  jax: lax.cbrt(x)

examples:
  - args: {x: [8, -0.125]}
    out: [2, -0.5]
    cotangent: [2, 3]
    grads: {x: [0.1666666667, 4]}

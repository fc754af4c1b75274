op: cosh(x)
doc: The hyperbolic cosine.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.cosh(x)
  vjp:
    x: g * np.sinh(x)

complex: x

calls:
  tensorflow: tf.math.cosh(x)
  jax: jnp.cosh(x)
  torch: torch.cosh(x)
  paddle: paddle.cosh(x)

aliases:
  tensorflow:
    - tf.keras.ops.cosh(x)
    - tf.experimental.numpy.cosh(x)
  jax: lax.cosh(x)

examples:
  - args: {x: [0, 1]}
    out: [1, 1.543080635]
    cotangent: [2, 3]
    grads: {x: [0, 3.525603581]}

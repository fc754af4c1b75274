op: sinh(x)
doc: The hyperbolic sine.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.sinh(x)
  vjp:
    x: g * np.cosh(x)

complex: x

calls:
  tensorflow: tf.math.sinh(x)
  jax: jnp.sinh(x)
  torch: torch.sinh(x)
  paddle: paddle.sinh(x)

aliases:
  tensorflow:
    - tf.keras.ops.sinh(x)
    - tf.experimental.numpy.sinh(x)
  jax: lax.sinh(x)

examples:
  - args: {x: [0, 1]}
    out: [0, 1.175201194]
    cotangent: [2, 3]
    grads: {x: [2, 4.629241904]}

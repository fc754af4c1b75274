op: expm1(x)
doc: exp(x) - 1, accurate near zero.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.expm1(x)
  vjp: {x: g * np.exp(x)}

complex:
  tensors: x
  forward: special.expm1(x)
  cancels: 16  # the slope may be the difference of the output and 1, with several roundings

calls:
  tensorflow: tf.math.expm1(x)
  jax: jnp.expm1(x)
  torch: torch.expm1(x)
  paddle: paddle.expm1(x)

aliases:
  tensorflow:
    - tf.keras.ops.expm1(x)
    - tf.experimental.numpy.expm1(x)
  jax: lax.expm1(x)

examples:
  - args: {x: [0, 1]}
    out: [0, 1.718281828459045]
    cotangent: [2, 3]
    grads: {x: [2, 8.154845485377136]}

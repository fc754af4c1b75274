op: asinh(x)
doc: The inverse hyperbolic sine.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.arcsinh(x)
  vjp:
    x: g / np.hypot(1, x)

complex:
  tensors: x
  forward: np.arcsinh(complex_numbers.off_the_cut(x, -1, 1, imaginary=True))

calls:
  tensorflow: tf.math.asinh(x)
  jax: jnp.arcsinh(x)
  torch: torch.asinh(x)
  paddle: paddle.asinh(x)

aliases:
  tensorflow:
    - tf.keras.ops.arcsinh(x)
    - tf.experimental.numpy.arcsinh(x)
  jax:
    - jnp.asinh(x)
    - lax.asinh(x)

examples:
  - args: {x: [0, 0.75]}
    out: [0, 0.6931471806]
    cotangent: [2, 3]
    grads: {x: [2, 2.4]}

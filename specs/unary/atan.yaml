op: atan(x)
doc: The inverse tangent.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.arctan(x)
  vjp:
    x: g * np.hypot(1, x) ** -2.0

complex:
  tensors: x
  forward: np.arctan(complex_numbers.off_the_cut(x, -1, 1, imaginary=True))

calls:
  tensorflow: tf.math.atan(x)
  jax: jnp.arctan(x)
  torch: torch.atan(x)
  paddle: paddle.atan(x)

aliases:
  tensorflow:
    - tf.keras.ops.arctan(x)
    - tf.experimental.numpy.arctan(x)
  jax:
    - jnp.atan(x)
    - lax.atan(x)

examples:
  - args: {x: [0, 2]}
    out: [0, 1.107148718]
    cotangent: [2, 3]
    grads: {x: [2, 0.6]}

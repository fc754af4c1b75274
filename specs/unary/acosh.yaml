op: acosh(x)
doc: The inverse hyperbolic cosine.
elementwise: true

draw:
  x: floats(shapes(), low=1)

reference:
  forward: np.arccosh(x)
  vjp:
    x: g / (np.sqrt(x - 1) * np.sqrt(x + 1))

complex:
  tensors: x
  forward: np.arccosh(complex_numbers.off_the_cut(x, 1))

calls:
  tensorflow: tf.math.acosh(x)
  jax: jnp.arccosh(x)
  torch: torch.acosh(x)
  paddle: paddle.acosh(x)

aliases:
  tensorflow:
    - tf.keras.ops.arccosh(x)
    - tf.experimental.numpy.arccosh(x)
  jax:
    - jnp.acosh(x)
    - lax.acosh(x)

examples:
  - args: {x: [1.25, 3]}
    out: [0.6931471806, 1.762747174]
    cotangent: [2, 3]
    grads: {x: [2.666666667, 1.060660172]}

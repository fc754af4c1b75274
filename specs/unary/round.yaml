op: round(x)
doc: The nearest whole number. A half goes to the even one.
elementwise: true
exact: true

draw:
  x: floats(shapes(), edges=(0.5, 1.5, -2.5))

reference:
  forward: np.rint(x)
  vjp:
    x: 0.0 * g

calls:
  tensorflow: tf.math.round(x)
  jax: jnp.round(x)
  torch: torch.round(x)
  paddle: paddle.round(x)

aliases:
  tensorflow:
    - tf.keras.ops.round(x)
    - tf.experimental.numpy.round(x)
    - tf.experimental.numpy.around(x)
    - tf.math.rint(x)
  jax:
    - jnp.around(x)
    - jnp.rint(x)
    - lax.round(x, lax.RoundingMethod.TO_NEAREST_EVEN)

examples:
  - args: {x: [-1.75, 2.25]}
    out: [-2, 2]
    cotangent: [2, 3]
    grads: {x: [0, 0]}

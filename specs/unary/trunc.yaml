op: trunc(x)
doc: The whole part.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.trunc(x)
  vjp:
    x: 0.0 * g

calls:
  jax: jnp.trunc(x)
  torch: torch.trunc(x)
  paddle: paddle.trunc(x)

aliases:
  tensorflow:
    - tf.keras.ops.trunc(x)
    - tf.experimental.numpy.fix(x)

examples:
  - args: {x: [1.5, -1.5]}
    out: [1, -1]

op: rad2deg(x)
doc: From radians to degrees.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: x * (180 / math.pi)

calls:
  jax: jnp.rad2deg(x)
  torch: torch.rad2deg(x)
  paddle: paddle.rad2deg(x)

aliases:
  tensorflow:
    - tf.keras.ops.rad2deg(x)
    - tf.experimental.numpy.rad2deg(x)
  jax: jnp.degrees(x)

examples:
  - args: {x: [1]}
    out: [57.29577951]

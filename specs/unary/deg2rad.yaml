op: deg2rad(x)
doc: From degrees to radians.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: x * (math.pi / 180)

calls:
  jax: jnp.deg2rad(x)
  torch: torch.deg2rad(x)
  paddle: paddle.deg2rad(x)

aliases:
  tensorflow:
    - tf.keras.ops.deg2rad(x)
    - tf.experimental.numpy.deg2rad(x)
  jax: jnp.radians(x)

examples:
  - args: {x: [90]}
    out: [1.570796327]

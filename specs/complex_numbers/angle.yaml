op: angle(x)
doc: The argument, from -π to π. It jumps on the negative real axis.

draw:
  x: floats(shapes())

reference:
  forward: complex_numbers.angle(x)

complex:
  tensors: x
  only: true

calls:
  tensorflow: tf.math.angle(x)
  jax: jnp.angle(x)
  torch: torch.angle(x)
  paddle: paddle.angle(x)

aliases:
  tensorflow:
    - tf.keras.ops.angle(x)
    - tf.experimental.numpy.angle(x)

examples:
  - program: angle(complex(a, b))
    args: {a: [1, 0], b: [1, -2]}
    out: [0.7853981634, -1.570796327]

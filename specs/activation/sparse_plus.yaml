op: sparse_plus(x)
doc: Zero below -1, x above 1, and a parabola between them.
elementwise: true

draw:
  x: floats(shapes(), edges=(-1, 1))

reference:
  forward: np.where(x <= -1, 0.0, np.where(x >= 1, x, (x + 1) * (x + 1) / 4))

calls:
  tensorflow: tf.keras.ops.sparse_plus(x)
  jax: jax.nn.sparse_plus(x)

examples:
  - args: {x: [-2, 0, 3]}
    out: [0, 0.25, 3]

op: sparse_sigmoid(x)
doc: The slope of sparse_plus, which rises in a line from -1 to 1.
elementwise: true

draw:
  x: floats(shapes(), edges=(-1, 1))

reference:
  forward: np.clip(x + 1, 0.0, 2.0) / 2

calls:
  tensorflow: tf.keras.ops.sparse_sigmoid(x)
  jax: jax.nn.sparse_sigmoid(x)

examples:
  - args: {x: [-2, 0.5, 3]}
    out: [0, 0.75, 1]

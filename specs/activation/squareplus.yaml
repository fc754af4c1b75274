op: squareplus(x, b=4.0)
doc: A smooth relu made with a square root, for x from -8 to 100.
elementwise: true

draw:
  x: floats(shapes(), -8, 100, finite=True)
  b: one_of(4.0, 1.0)

reference:
  forward: (x + np.sqrt(x * x + b)) / 2

calls:
  tensorflow: tf.keras.ops.squareplus(x, b)
  jax: jax.nn.squareplus(x, b)

examples:
  - args: {x: [1.5]}
    out: [2]

op: sparsemax(x, axis=-1)
doc: The nearest point whose elements add up to 1 and are not negative.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape, -4, 4, finite=True)
  axis: axis_of(shape)

reference:
  forward: statistics.onto_the_simplex(x, axis)

calls:
  tensorflow: tf.keras.ops.sparsemax(x, axis)

examples:
  - args: {x: [1, 1.5, -2]}
    out: [0.25, 0.75, 0]
  - {args: {x: [2, 3]}, out: [0, 1], grads: {x: [0, 0]}}  # the total is 1 at a kink too

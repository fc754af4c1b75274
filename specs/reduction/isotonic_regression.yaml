op: isotonic_regression(x)
doc: The nearest values that do not rise along the last axis.

draw:
  x: floats((*one_of((), (2,)), integers(2, 5)), finite=True)

reference:
  valid: x.ndim and 0 < x.shape[-1] < 20
  forward: statistics.falling_fit(x)

calls:
  tensorflow: tf.nn.isotonic_regression(x)[0]

examples:
  - args: {x: [5, 1, 2]}
    out: [5, 1.5, 1.5]

op: matrix_sqrt(x)
doc: The positive root of the symmetric part of a positive definite matrix.
normwise: true

draw:
  x: matrices(square_shapes(), positive=True)

reference:
  valid: square(x) and positive_definite(symmetric(x))
  forward: factors.root(symmetric(x))

calls:
  tensorflow: tf.linalg.sqrtm(symmetric(x))

examples:
  - args: {x: [[5, 4], [4, 5]]}
    out: [[2, 1], [1, 2]]

op: tridiagonal_product(bands, x, solve=False)
doc: >-
  A matrix with three bands times x, or its inverse times x. The bands are the upper, main and lower
  diagonal, and 4 is added to the main one.
normwise: true

draw:
  size: integers(2, 5)
  bands: floats((3, size), -1, 1, finite=True)
  x: floats((size, integers(1, 3)), finite=True)
  solve: one_of(False, True)

reference:
  valid: x.ndim == 2 and bands.shape == (3, len(x)) and len(x) > 1 and np.all(np.abs(bands) <= 1)
  forward: (np.linalg.solve if solve else np.matmul)(sequences.tridiagonal(bands, 4.0), x)

calls:
  tensorflow:
    - call: tf.linalg.tridiagonal_matmul(bands + [[0], [4], [0]], x)
      when: not solve
    - call: tf.linalg.tridiagonal_solve(bands + [[0], [4], [0]], x)
      when: solve
  jax:
    call: >-
      lax.linalg.tridiagonal_solve(bands[2].at[0].set(0), bands[1] + 4, bands[0].at[-1].set(0), x)
    when: solve

limits:
  - targets: tensorflow.xla
    message: Current implementation does not yet support pivoting
    reason: XLA solves only without pivoting

examples:
  - args: {bands: [[1, 0], [0, 1], [0, -1]], x: [[1], [2]]}
    out: [[6], [9]]

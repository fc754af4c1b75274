op: solve_triangular(a, b, upper=False, unitriangular=False)
doc: solve, for one triangle of a. The other is not read, nor the diagonal if it is taken for ones.
normwise: true

draw:
  shape: square_shapes()
  a: matrices(shape)
  b: floats((*shape[:-1], integers(1, 3)), finite=True)
  upper: one_of(False, True)
  unitriangular: one_of(False, False, True)

reference:
  valid: square(a) and a.shape[:-1] == b.shape[:-1] and full_rank(triangle(a, upper, unitriangular))
  forward: np.linalg.solve(triangle(a, upper, unitriangular), b)
  vjp:
    a: >-
      -triangle(np.linalg.solve(transposed(triangle(a, upper, unitriangular)), g) @ transposed(out),
      upper, unitriangular, diagonal=0.0)
    b: np.linalg.solve(transposed(triangle(a, upper, unitriangular)), g)

complex: [a, b]

calls:
  tensorflow:
    call: tf.linalg.triangular_solve(a, b, lower=not upper)
    when: not unitriangular
  jax: jax.scipy.linalg.solve_triangular(a, b, lower=not upper, unit_diagonal=unitriangular)
  torch:
    - torch.linalg.solve_triangular(a, b, upper=upper, unitriangular=unitriangular)
    - torch.triangular_solve(b, a, upper, unitriangular=unitriangular)[0]
  paddle: paddle.linalg.triangular_solve(a, b, upper, unitriangular=unitriangular)

aliases:
  tensorflow:
    call: tf.keras.ops.solve_triangular(a, b, not upper)
    when: not unitriangular
  jax: >-
    lax.linalg.triangular_solve(a, b, left_side=True, lower=not upper, unit_diagonal=unitriangular)

examples:
  - args: {a: [[1, 2], [9, 1]], b: [[7], [3]], upper: true}
    out: [[1], [3]]
    cotangent: [[1], [0]]
    grads: {a: [[-1, -3], [0, 6]], b: [[1], [-2]]}

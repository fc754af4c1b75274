op: adjoint(x)
doc: The conjugate transpose of each matrix.
exact: true

draw:
  x: floats(matrix_shapes())

reference:
  forward: factors.adjoint(x)

complex: x

calls:
  tensorflow: tf.linalg.adjoint(x)
  torch:
    - name: mH
      call: x.mH
    - name: H
      call: x.H
      when: x.ndim == 2

aliases:
  tensorflow: >-
    tf.transpose(x, [*range(len(x.shape) - 2), len(x.shape) - 1, len(x.shape) - 2], conjugate=True)

examples:
  - args: {x: [[1, 2], [3, 4]]}
    out: [[1, 3], [2, 4]]

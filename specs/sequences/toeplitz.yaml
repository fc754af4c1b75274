op: toeplitz(column, row, hankel=False)
doc: >-
  A matrix that is constant along its diagonals, or for a Hankel matrix along the other ones. The
  row's first element is not read.
exact: true

draw:
  column: floats((integers(1, 4),), finite=True)
  row: floats((integers(2, 4),), finite=True)
  hankel: one_of(False, True)

reference:
  valid: column.ndim == row.ndim == 1 and column.size
  forward: sequences.banded(column, row, hankel)

calls:
  jax:
    - call: jax.scipy.linalg.toeplitz(column, row)
      when: not hankel
    - call: jax.scipy.linalg.hankel(column, row)
      when: hankel

examples:
  - args: {column: [1, 2], row: [9, 3]}
    out: [[1, 3], [2, 1]]

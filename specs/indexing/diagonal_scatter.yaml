op: diagonal_scatter(x, values, offset=0)
doc: A matrix, with the values on a diagonal.
exact: true

draw:
  x: floats((integers(2, 4), integers(2, 5)))
  offset: one_of(0, 1, -1)
  values: floats(np.diagonal(np.empty(x.shape), offset).shape)

reference:
  valid: x.ndim == 2 and values.shape == np.diagonal(x, offset).shape
  forward: arrange.written(x, np.diagonal(numbered(x), offset), values)

complex: [x, values]

calls:
  tensorflow: tf.linalg.set_diag(x, values, k=offset)
  jax:
    call: jnp.fill_diagonal(x, values, inplace=False)
    when: offset == 0
  torch: torch.diagonal_scatter(x, values, offset)

aliases:
  tensorflow:
    - call: tf.raw_ops.MatrixSetDiag(input=x, diagonal=values)
      when: offset == 0
    - tf.raw_ops.MatrixSetDiagV2(input=x, diagonal=values, k=offset)

examples:
  - args: {x: [[1, 2], [3, 4]], values: [5, 6]}
    out: [[5, 2], [3, 6]]

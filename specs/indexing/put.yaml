op: put(x, indices, values)
doc: x, with the values at distinct flat positions.
exact: true

draw:
  x: floats(shapes(min_rank=1, max_rank=3, min_size=2, large=False))
  indices: positions((integers(1, 2),), below=x.size, dtypes=["int64"], unique=True)
  values: floats(indices.shape)

reference:
  valid: >-
    indices.shape == values.shape and in_range(indices, x.size) and len(np.unique(indices)) ==
    indices.size
  forward: arrange.written(x, indices + 1, values)

complex: [x, values]

calls:
  jax: jnp.put(x, indices, values, inplace=False)
  torch: torch.put(x, indices.long(), values)

aliases:
  jax:
    call: jnp.put_along_axis(x, indices, values, 0, inplace=False)
    when: x.ndim == 1

examples:
  - args: {x: [1, 2, 3], indices: [2], values: [7]}
    out: [1, 2, 7]

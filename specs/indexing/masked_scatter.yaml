op: masked_scatter(x, mask, values)
doc: x, with the first of the values, in turn, where the mask holds.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  values: floats((x.size,))

reference:
  valid: mask.shape == x.shape and values.ndim == 1 and values.size >= x.size
  forward: arrange.written(x, numbered(x)[mask], values[:np.count_nonzero(mask)])

complex: [x, values]

calls:
  jax: jnp.place(x, mask, values, inplace=False)
  torch: torch.masked_scatter(x, mask, values)
  paddle: paddle.masked_scatter(x, mask, values)

examples:
  - args: {x: [1, 2, 3], mask: [true, false, true], values: [5, 6, 7]}
    out: [5, 2, 6]

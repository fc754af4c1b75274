op: masked_std(x, mask, axis=-1, keepdims=False)
doc: The standard deviation of the elements where the mask holds. Each lane needs two.

draw:
  shape: shapes(min_rank=1, max_rank=2, min_size=4, large=False)
  x: floats(shape, finite=True)
  mask: masks(shape, share=0.75)
  axis: axis_of(shape)
  keepdims: one_of(False, True)

reference:
  valid: x.shape == mask.shape and np.all(np.sum(mask, axis) > 1)
  forward: statistics.masked_std(x, mask, axis, keepdims)
  cancels: statistics.masked_spread_terms(x, mask, axis, order, dtype_eps)

calls:
  torch: torch.masked.std(x, axis, correction=0, keepdim=keepdims, mask=mask)

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: 1

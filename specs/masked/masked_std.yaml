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
  forward: np.sqrt(statistics.masked_variance(x, mask, axis, keepdims))
  # The rounding of the mean is a share of the spread, by which each further derivative divides.
  cancels: >-
    (order > 1) * np.max(np.abs(x * mask), axis) / np.sqrt(statistics.masked_variance(x, mask, axis,
    False)) ** order

calls:
  torch: torch.masked.std(x, axis, correction=0, keepdim=keepdims, mask=mask)

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: 1

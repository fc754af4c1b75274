op: masked_normalize(x, mask, axis=-1)
doc: The elements where the mask holds, over their 2-norm.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)

program: l2_normalize(where(mask, x, 0.0), axis=axis)

calls:
  torch:
    call: torch.masked.normalize(x, 2, axis, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [3, 9, 4], mask: [true, false, true]}
    out: [0.6, 0, 0.8]

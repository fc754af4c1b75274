op: masked_cumsum(x, mask, axis=-1)
doc: The running sum over the elements where the mask holds.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)

program: cumsum(where(mask, x, 0.0), axis=axis)

complex: x

calls:
  torch:
    call: torch.masked.cumsum(x, axis, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: [1, 1, 4]

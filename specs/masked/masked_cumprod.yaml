op: masked_cumprod(x, mask, axis=-1)
doc: The running product over the elements where the mask holds.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)

program: cumprod(where(mask, x, 1.0), axis=axis)

complex: x

calls:
  torch:
    call: torch.masked.cumprod(x, axis, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: [1, 1, 3]

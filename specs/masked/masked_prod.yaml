op: masked_prod(x, mask, axis=-1, keepdims=False)
doc: The product of the elements where the mask holds.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)
  keepdims: one_of(False, True)

program: reduce_prod(where(mask, x, 1.0), axis=axis, keepdims=keepdims)

complex: x

calls:
  torch:
    call: torch.masked.prod(x, axis, keepdim=keepdims, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: 3

op: masked_softmin(x, mask, axis=-1)
doc: The softmax of -x over the elements where the mask holds.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)

program: softmax(where(mask, -x, -inf), axis=axis)

calls:
  torch:
    call: torch.masked.softmin(x, axis, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: [0.880797078, 0, 0.119202922]

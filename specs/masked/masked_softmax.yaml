op: masked_softmax(x, mask, axis=-1)
doc: The softmax over the elements where the mask holds.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)

program: softmax(where(mask, x, -inf), axis=axis)

calls:
  torch:
    call: torch.masked.softmax(x, axis, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: [0.119202922, 0, 0.880797078]

op: masked_log_softmax(x, mask, axis=-1)
doc: The log_softmax over the elements where the mask holds.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)

program: log_softmax(where(mask, x, -inf), axis=axis)

calls:
  torch:
    call: torch.masked.log_softmax(x, axis, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: [-2.126928011, -.inf, -0.126928011]

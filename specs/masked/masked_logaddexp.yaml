op: masked_logaddexp(x, y, mask)
doc: The logaddexp of x, where the mask holds, and y.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape, finite=True)
  y: floats(shape, finite=True)
  mask: masks(shape)

program: where(mask, logaddexp(x, y), y)

calls:
  torch:
    call: torch.masked.logaddexp(x, y, input_mask=mask)
    when: x.shape == y.shape == mask.shape

examples:
  - args: {x: [0, 5], y: [0, 1], mask: [true, false]}
    out: [0.6931471806, 1]

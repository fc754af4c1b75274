op: soft_margin_loss(x, positive, reduction="mean")
doc: The softplus of -x where the label is positive, and else of x.

draw:
  shape: shapes(min_size=1, large=False)
  x: floats(shape)
  positive: masks(shape)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: x.shape == positive.shape and x.size
  forward: loss.reduced(softplus(np.where(positive, -x, x)), reduction)
  amplifies: 1.0  # the rounding of 1 + exp(x)

calls:
  torch: torch.nn.functional.soft_margin_loss(x, signs(positive, x), reduction=reduction)
  paddle: paddle.nn.functional.soft_margin_loss(x, signs(positive, x), reduction)

examples:
  - args: {x: [1], positive: [true]}
    out: 0.3132616875

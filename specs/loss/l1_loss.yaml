op: l1_loss(x, target, reduction="mean")
doc: The absolute error.

draw:
  shape: shapes(min_size=1, large=False)
  x: floats(shape)
  target: floats(shape)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: x.shape == target.shape and x.size
  forward: loss.reduced(np.abs(x - target), reduction)

complex: [x, target]

calls:
  torch: torch.nn.functional.l1_loss(x, target, reduction=reduction)
  paddle: paddle.nn.functional.l1_loss(x, target, reduction)

examples:
  - args: {x: [1, 5], target: [2, 2]}
    out: 2

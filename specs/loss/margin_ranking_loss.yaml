op: margin_ranking_loss(x, y, first, margin=0.0, reduction="mean")
doc: How far the one that should rank first falls short of a lead of the margin.

draw:
  shape: shapes(min_rank=1, max_rank=2, min_size=1, large=False)
  x: floats(shape, finite=True)
  y: floats(shape, finite=True)
  first: masks(shape)
  margin: one_of(0.0, 1.0, 0.5)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: x.shape == y.shape == first.shape and x.size
  forward: loss.reduced(loss.hinge(np.where(first, y - x, x - y) + margin), reduction)

calls:
  torch: torch.nn.functional.margin_ranking_loss(x, y, signs(first, x), margin, reduction=reduction)
  paddle: paddle.nn.functional.margin_ranking_loss(x, y, signs(first, x), margin, reduction)

examples:
  - args: {x: [1, 1], y: [3, 3], first: [true, false], reduction: none}
    out: [2, 0]

op: hinge_embedding_loss(x, positive, margin=1.0, reduction="mean")
doc: x where the label is positive, and else how far it is below the margin.

draw:
  shape: shapes(min_size=1, large=False)
  margin: one_of(1.0, 0.5, 2.0)
  x: floats(shape, edges=(margin,), finite=True)
  positive: masks(shape)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: x.shape == positive.shape and x.size
  forward: loss.reduced(np.where(positive, x, loss.hinge(margin - x)), reduction)

calls:
  torch: >-
    torch.nn.functional.hinge_embedding_loss(x, signs(positive, x), margin, reduction=reduction)
  paddle: paddle.nn.functional.hinge_embedding_loss(x, signs(positive, x), margin, reduction)

examples:
  - args: {x: [3, 0.25], positive: [true, false], reduction: none}
    out: [3, 0.75]

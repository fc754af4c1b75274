op: multilabel_soft_margin_loss(x, target, reduction="mean")
doc: For each row, the mean binary cross entropy of its logits.

draw:
  shape: (integers(1, 3), integers(1, 4))
  x: floats(shape, finite=True)
  target: floats(shape, low=0, high=1, finite=True)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: x.ndim == 2 and x.shape == target.shape and x.size
  forward: loss.reduced(np.mean(target * softplus(-x) + (1 - target) * softplus(x), 1), reduction)
  cancels: 1.0

calls:
  torch: torch.nn.functional.multilabel_soft_margin_loss(x, target, reduction=reduction)
  paddle: paddle.nn.functional.multi_label_soft_margin_loss(x, target, reduction=reduction)

examples:
  - args: {x: [[0, 0]], target: [[1, 0]]}
    out: 0.6931471806

op: soft_cross_entropy(logits, target, weight=None, label_smoothing=0.0, reduction="mean")
doc: >-
  The cross entropy against shares of the classes on axis 1. A mean divides by the number of places.

draw:
  classes: one_of(3, 2, 5, 33)
  logits: floats((integers(1, 3), classes, *usually((), (2,))), finite=True)
  target: floats(logits.shape, low=0, high=1, finite=True)
  weight: one_of(None, tuple(0.5 + at % 4 for at in range(classes)))
  label_smoothing: one_of(0.0, 0.25)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: logits.ndim > 1 and logits.shape == target.shape
  forward: >-
    loss.surprise(log_softmax(logits, 1), loss.target_shares(logits, target, weight,
    label_smoothing, reduction), reduction)
  vjp:
    logits: >-
      loss.surprise_vjp(g, logits, loss.target_shares(logits, target, weight, label_smoothing,
      reduction), reduction)
    target: >-
      -loss.by_class(g, reduction) * log_softmax(logits, 1) * (1 - label_smoothing) *
      loss.target_shares(logits, 1.0, weight, 0.0, reduction)

calls:
  torch: >-
    torch.nn.functional.cross_entropy(logits, target, beside(weight, logits), reduction=reduction,
    label_smoothing=label_smoothing)

examples:
  - args: {logits: [[2, 2]], target: [[0.25, 0.75]], weight: [4.0, 8.0]}
    out: 4.852030264

op: >-
  class_cross_entropy(logits, labels, weight=None, ignore_index=-100, label_smoothing=0.0,
  reduction="mean")
doc: >-
  The cross entropy at labels, with the classes on axis 1. A mean divides by the weight of the
  labels that are not ignored.
effort: 2

draw:
  classes: one_of(3, 2, 5, 33)
  logits: floats((integers(1, 4), classes, *usually((), (integers(1, 3),))), finite=True)
  labels: >-
    positions((logits.shape[0], *logits.shape[2:]), below=classes, dtypes=["int64"], in_range=True)
  weight: one_of(None, tuple(0.5 + at % 4 for at in range(classes)))
  ignore_index: one_of(-100, 0, 1)
  label_smoothing: one_of(0.0, 0.25, 0.0, 1.0)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: >-
    logits.ndim > 1 and labels.shape == logits[:, 0].shape and in_range(labels, logits.shape[1]) and
    (reduction != "mean" or np.any(labels != ignore_index))
  forward: >-
    loss.surprise(log_softmax(logits, 1), loss.label_shares(logits, labels, weight, ignore_index,
    label_smoothing, reduction), reduction)
  vjp:
    logits: >-
      loss.surprise_vjp(g, logits, loss.label_shares(logits, labels, weight, ignore_index,
      label_smoothing, reduction), reduction)

calls:
  torch: >-
    torch.nn.functional.cross_entropy(logits, labels.long(), beside(weight, logits),
    ignore_index=ignore_index, reduction=reduction, label_smoothing=label_smoothing)
  paddle:
    call: >-
      paddle.nn.functional.cross_entropy(logits, labels, beside(weight, logits), ignore_index,
      reduction)
    when: logits.ndim == 2 and not label_smoothing

examples:
  - args: {logits: [[2, 2], [0, 5]], labels: [0, 1], weight: [3.0, 1.0], ignore_index: 1}
    out: 0.6931471806

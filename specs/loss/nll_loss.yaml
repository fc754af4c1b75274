op: nll_loss(x, labels, weight=None, ignore_index=-100, reduction="mean")
doc: Minus the log-probability at each label, with the classes on axis 1.

draw:
  classes: one_of(3, 2, 5)
  x: floats((integers(1, 4), classes, *one_of((), (2,), (), (2, 2))))
  labels: positions((x.shape[0], *x.shape[2:]), below=classes, dtypes=["int64"], in_range=True)
  weight: one_of(None, tuple(0.5 + at % 4 for at in range(classes)))
  ignore_index: one_of(-100, 0, 1)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: >-
    x.ndim > 1 and labels.shape == x[:, 0].shape and in_range(labels, x.shape[1]) and (reduction !=
    "mean" or np.any(labels != ignore_index))
  forward: >-
    loss.surprise(x, loss.label_shares(x, labels, weight, ignore_index, 0.0, reduction), reduction)
  vjp:
    x: >-
      -loss.by_class(g, reduction) * loss.label_shares(x, labels, weight, ignore_index, 0.0,
      reduction)

calls:
  torch: >-
    torch.nn.functional.nll_loss(x, labels.long(), beside(weight, x), ignore_index=ignore_index,
    reduction=reduction)
  paddle: >-
    paddle.nn.functional.nll_loss(x, labels.astype("int64"), beside(weight, x), ignore_index,
    reduction)

examples:
  - args: {x: [[-1, -2], [-3, -5]], labels: [0, 1], weight: [3.0, 1.0]}
    out: 2

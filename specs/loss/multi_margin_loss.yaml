op: multi_margin_loss(x, labels, p=1, margin=1.0, weight=None, reduction="mean")
doc: >-
  For each row, the mean of how far the label's lead over each other class falls short of the
  margin.

draw:
  x: floats((integers(1, 3), integers(2, 4)), finite=True)
  labels: positions(x.shape[:1], below=x.shape[1], dtypes=["int64"], in_range=True)
  p: one_of(1, 2)
  margin: one_of(1.0, 0.5)
  weight: one_of(None, (0.5, 2.0, 3.0, 0.25)[:x.shape[1]])
  reduction: one_of("mean", "none", "sum")

reference:
  valid: >-
    x.ndim == 2 and labels.shape == x.shape[:1] and in_range(labels, x.shape[1]) and p in (1, 2) and
    (weight is None or len(weight) == x.shape[1])
  forward: loss.reduced(loss.margins(x, labels, p, margin, weight), reduction)

calls:
  torch: >-
    torch.nn.functional.multi_margin_loss(x, labels.long(), p, margin, beside(weight, x),
    reduction=reduction)

examples:
  - args: {x: [[1, 3]], labels: [0]}
    out: 1.5

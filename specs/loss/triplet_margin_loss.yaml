op: triplet_margin_loss(anchor, positive, negative, margin=1.0, p=2, swap=False, reduction="mean")
doc: >-
  How much further the positive is than the negative, plus the margin. 1e-6 is added to each
  difference.

draw:
  shape: (integers(1, 3), integers(1, 4))
  anchor: floats(shape, finite=True)
  positive: floats(shape, finite=True)
  negative: floats(shape, finite=True)
  margin: one_of(1.0, 3.0)
  p: one_of(2, 1, 2)
  swap: one_of(False, True)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: anchor.ndim == 2 and anchor.shape == positive.shape == negative.shape
  forward: loss.reduced(loss.triplets(anchor, positive, negative, margin, p, swap), reduction)
  amplifies: np.abs(anchor - positive)  # the margin may be added to a distance first
  intermediates: loss.triplet_bends(anchor, positive, negative, p, order)
  cancels: swap * loss.swapped_by_rounding(anchor, positive, negative, p, dtype_eps)

calls:
  torch:
    - call: >-
        torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin, p, swap=swap,
        reduction=reduction)
    - call: >-
        torch.nn.functional.triplet_margin_with_distance_loss(anchor, positive, negative,
        margin=margin, swap=swap, reduction=reduction)
      when: p == 2

examples:
  - args: {anchor: [[5]], positive: [[1]], negative: [[3]]}
    out: 3

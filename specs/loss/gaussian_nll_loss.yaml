op: gaussian_nll_loss(x, target, variance, full=False, reduction="mean")
doc: Minus the log-likelihood under a normal distribution. With full, its constant too.

draw:
  shape: shapes(min_rank=1, min_size=1, large=False)
  x: floats(shape, finite=True)
  target: floats(shape, finite=True)
  variance: floats(shape, low=0.001, finite=True)
  full: one_of(False, True)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: x.shape == target.shape == variance.shape and x.size and np.all(variance > 1e-5)
  forward: >-
    loss.reduced((np.log(variance) + np.square(x - target) / variance + full * math.log(2 *
    math.pi)) / 2, reduction)

calls:
  torch: torch.nn.functional.gaussian_nll_loss(x, target, variance, full, reduction=reduction)

examples:
  - args: {x: [3], target: [1], variance: [1]}
    out: 2

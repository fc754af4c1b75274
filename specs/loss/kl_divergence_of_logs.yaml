op: kl_divergence_of_logs(x, target, reduction="batchmean")
doc: exp(target) (target - x), for two log-probabilities.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape, finite=True)
  target: floats(shape, high=0, finite=True)
  reduction: one_of("batchmean", "none", "sum", "mean")

reference:
  valid: x.shape == target.shape and x.ndim and x.size
  forward: loss.reduced(np.exp(target) * (target - x), reduction)

calls:
  torch: torch.nn.functional.kl_div(x, target, reduction=reduction, log_target=True)
  paddle: paddle.nn.functional.kl_div(x, target, reduction, log_target=True)

examples:
  - args: {x: [-1, -2], target: [0, 0]}
    out: 1.5

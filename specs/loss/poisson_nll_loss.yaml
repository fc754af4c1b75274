op: poisson_nll_loss(x, target, log_input=True, reduction="mean")
doc: >-
  Minus the log-likelihood of counts, without its constant. A rate that is not a logarithm gets 1e-8
  added.

draw:
  shape: shapes(min_size=1, large=False)
  log_input: one_of(True, False)
  x: floats(shape, low=-inf if log_input else 0.001, finite=True)
  target: floats(shape, low=0, finite=True)
  reduction: one_of("none", "mean", "sum")

reference:
  valid: x.shape == target.shape and x.size
  forward: >-
    loss.reduced(np.exp(x) - target * x if log_input else x - target * np.log(x + 1e-8), reduction)
  intermediates: np.maximum(np.exp(x), 1) if log_input else 1.0

calls:
  tensorflow:
    call: tf.nn.log_poisson_loss(target, x)
    when: log_input and reduction == "none"
  torch: torch.nn.functional.poisson_nll_loss(x, target, log_input, reduction=reduction)

examples:
  - args: {x: [1], target: [2]}
    out: 0.7182818285

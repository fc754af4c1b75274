op: smooth_l1_loss(x, target, beta=1.0, reduction="mean")
doc: The absolute error, rounded off by a parabola within beta of zero.

draw:
  shape: shapes(min_size=1, large=False)
  x: floats(shape)
  target: floats(shape)
  beta: one_of(1.0, 0.25, 2.0, 0.0)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: x.shape == target.shape and x.size and beta >= 0
  forward: loss.reduced(loss.smooth_l1(x - target, beta), reduction)

calls:
  torch:
    - torch.nn.functional.smooth_l1_loss(x, target, reduction=reduction, beta=beta)
    - name: torch.nn.functional.huber_loss
      call: torch.nn.functional.huber_loss(x, target, reduction, beta) / x.new_full((), beta)
      when: beta > 0

examples:
  - args: {x: [1, 5], target: [2, 2], beta: 2.0, reduction: none}
    out: [0.25, 2]

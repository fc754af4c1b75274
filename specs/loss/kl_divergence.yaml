op: kl_divergence(x, target)
doc: For each element, target (log(target) - x), where x is a log-probability.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  target: floats(shape, low=0)

reference:
  valid: x.shape == target.shape
  forward: special.xlogy(target, target) - target * x
  vjp:
    x: -g * target
    target: g * (np.log(target) + (1 - x))

calls:
  torch: torch.nn.functional.kl_div(x, target, reduction="none")
  paddle: paddle.nn.functional.kl_div(x, target, reduction="none")

examples:
  - args: {x: [-1, -2], target: [1, 0.5]}
    out: [1, 0.6534264097]
    cotangent: [2, 3]
    grads: {x: [-2, -1.5], target: [4, 6.920558458]}

op: mse(x, target)
doc: The mean of the squared errors.

draw:
  shape: shapes()
  x: floats(shape)
  target: floats(shape)

reference:
  valid: x.size and x.shape == target.shape
  forward: np.mean(np.square(x - target))
  intermediates: np.maximum(np.square(x - target), 1)
  vjp:
    x: 2 * g * (x - target) / x.size
    target: 2 * g * (target - x) / x.size

calls:
  torch: torch.nn.functional.mse_loss(x, target)
  paddle: paddle.nn.functional.mse_loss(x, target)

examples:
  - args: {x: [1, 5], target: [2, 2]}
    out: 5
    cotangent: 2
    grads: {x: [-2, 6], target: [2, -6]}

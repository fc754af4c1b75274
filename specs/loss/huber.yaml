op: huber(x, target, delta=1.0)
doc: For each element, half the squared error up to delta, and linear beyond.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  target: floats(shape)
  delta: usually(1.0, numbers(low=0.25))

reference:
  valid: x.shape == target.shape
  forward: np.clip(x - target, -delta, delta) * (x - target - np.clip(x - target, -delta, delta) / 2)
  vjp:
    x: g * np.clip(x - target, -delta, delta)
    target: -g * np.clip(x - target, -delta, delta)

calls:
  torch:
    - torch.nn.functional.huber_loss(x, target, "none", delta)
    - call: torch.nn.functional.smooth_l1_loss(x, target, reduction="none")
      when: delta == 1
  paddle: paddle.nn.functional.smooth_l1_loss(x, target, "none", delta)

examples:
  - args: {x: [1, -2], target: [0.5, 1]}
    out: [0.125, 2.5]
    cotangent: [2, 3]
    grads: {x: [1, -3], target: [-1, 3]}

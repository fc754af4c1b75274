op: prelu(x, weight)
doc: A leaky relu with a learnt slope, one for all or one for each channel along axis 1.

draw:
  shape: shapes(min_rank=2, max_rank=4, large=False)
  x: floats(shape)
  weight: floats((one_of(shape[1], 1, shape[1]),))

reference:
  valid: x.ndim >= 2 and weight.shape in ((1,), x.shape[1:2])
  forward: np.where(x > 0, x, per_channel(weight, x) * x)
  vjp:
    x: np.where(x > 0, g, per_channel(weight, x) * g)
    weight: channel_totals(np.where(x > 0, 0.0, x * g))

calls:
  torch: torch.nn.functional.prelu(x, weight)
  paddle: paddle.nn.functional.prelu(x, weight)

examples:
  - args: {x: [[-2, 3], [-1, -4]], weight: [0.5, 2]}
    out: [[-1, 3], [-0.5, -8]]
    cotangent: [[2, 3], [5, 7]]
    grads: {x: [[1, 3], [2.5, 14]], weight: [-9, -28]}

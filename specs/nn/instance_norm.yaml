op: instance_norm(x, weight, bias, eps=1e-05)
doc: Standardises each channel of each sample, then scales and shifts it.

draw:
  x: floats((integers(1, 2), integers(1, 3), *one_of((3, 2), (4,), (2, 1, 2))))
  weight: floats(x.shape[1:2])
  bias: floats(x.shape[1:2])
  eps: one_of(1e-05, 0.25)

reference:
  valid: weight.shape == bias.shape == x.shape[1:2] and math.prod(x.shape[2:]) > 1
  forward: standardise_groups(x, x.shape[1], eps) * per_channel(weight, x) + per_channel(bias, x)
  intermediates: normalisation.summed_squares(x)
  vjp:
    x: standardise_groups_vjp(g * per_channel(weight, x), x, x.shape[1], eps)
    weight: channel_totals(g * standardise_groups(x, x.shape[1], eps))
    bias: channel_totals(g)

calls:
  torch: torch.nn.functional.instance_norm(x, None, None, weight, bias, eps=eps)
  paddle: paddle.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=eps)

limits:
  - targets: paddle.legacy
    dtypes: [float16, bfloat16]
    message: Scale input should be of float type
    reason: the legacy op takes its scale in float32 only

examples:
  - args: {x: [[[1, 5]]], weight: [3], bias: [1], eps: 12.0}
    out: [[[-0.5, 2.5]]]

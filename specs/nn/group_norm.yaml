op: group_norm(x, num_groups, weight, bias, eps=1e-05)
doc: Standardises each sample's groups of channels, along axis 1, then scales and shifts.

draw:
  num_groups: integers(1, 3)
  x: floats((integers(1, 2), num_groups * integers(1, 2), *one_of((3, 2), (4,), (2, 2))))
  weight: floats(x.shape[1:2])
  bias: floats(x.shape[1:2])
  eps: one_of(1e-05, 0.25)

reference:
  valid: x.ndim > 2 and weight.shape == bias.shape == x.shape[1:2] and x.size > num_groups * len(x)
  forward: standardise_groups(x, num_groups, eps) * per_channel(weight, x) + per_channel(bias, x)
  intermediates: normalisation.summed_squares(x)
  vjp:
    x: standardise_groups_vjp(g * per_channel(weight, x), x, num_groups, eps)
    weight: channel_totals(g * standardise_groups(x, num_groups, eps))
    bias: channel_totals(g)

calls:
  torch:
    - torch.nn.functional.group_norm(x, num_groups, weight, bias, eps)
    - call: >-
        torch.native_group_norm(plain(x), plain(weight), plain(bias), x.shape[0], x.shape[1], x[0,
        0].numel(), num_groups, eps)[0]
  paddle: paddle.nn.functional.group_norm(x, num_groups, epsilon=eps, weight=weight, bias=bias)

examples:
  - args: {x: [[[-3, 3]]], num_groups: 1, weight: [5], bias: [1], eps: 16.0}
    out: [[[-2, 4]]]
    cotangent: [[[5, 10]]]
    grads: {x: [[[-1.6, 1.6]]], weight: [3], bias: [15]}

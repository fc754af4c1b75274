op: channel_shuffle(x, groups)
doc: Deals the channels of an NCHW image out from its groups in turn.
exact: true

draw:
  groups: integers(1, 3)
  x: floats((integers(1, 2), groups * integers(1, 3), integers(1, 2), integers(1, 3)))

reference:
  valid: x.ndim == 4
  forward: x[:, np.arange(x.shape[1]).reshape(groups, -1).T.ravel()]

complex: x

calls:
  torch: torch.nn.functional.channel_shuffle(x, groups)
  paddle: paddle.nn.functional.channel_shuffle(x, groups)

examples:
  - args: {x: [[[[1]], [[2]], [[3]], [[4]]]], groups: 2}
    out: [[[[1]], [[3]], [[2]], [[4]]]]

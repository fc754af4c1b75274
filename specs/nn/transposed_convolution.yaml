op: >-
  transposed_convolution(x, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1,
  dilation=1)
doc: The gradient of a convolution in one to three axes, with filters (in, out / groups, ...).
effort: 2

draw:
  rank: one_of(3, 2, 1)
  groups: one_of(1, 2)
  x: >-
    floats((integers(1, 2), groups * integers(1, 2), *(integers(2, 3) for _ in range(rank))),
    finite=True)
  weight: floats((x.shape[1], integers(1, 2), *(2,) * rank), finite=True)
  bias: usually(floats((groups * weight.shape[1],), finite=True), None)
  stride: tuple(integers(1, 2) for _ in range(rank))
  padding: tuple(integers(0, 1) for _ in range(rank))
  output_padding: tuple(integers(0, step - 1) for step in stride)
  dilation: tuple(integers(1, 2) for _ in range(rank))

reference:
  valid: >-
    2 < x.ndim == weight.ndim < 6 and np.all(np.less(output_padding, stride)) and (bias is None or
    bias.shape == (groups * weight.shape[1],))
  forward: >-
    convolve_back(x, weight, windows.spread_shape(x, weight, groups, stride, padding,
    output_padding, dilation), stride, padding, dilation, groups) + (0.0 if bias is None else
    per_channel(bias, x))
  vjp:
    x: convolve(g, weight, stride, padding, dilation, groups)
    weight: convolve_filters(x, g, weight.shape, stride, padding, dilation, groups)
    bias: channel_totals(g)

calls:
  torch:
    - call: >-
        torch.nn.functional.conv_transpose1d(x, weight, bias, stride, padding, output_padding,
        groups, dilation)
      when: x.ndim == 3
    - call: >-
        torch.nn.functional.conv_transpose2d(x, weight, bias, stride, padding, output_padding,
        groups, dilation)
      when: x.ndim == 4
    - call: >-
        torch.nn.functional.conv_transpose3d(x, weight, bias, stride, padding, output_padding,
        groups, dilation)
      when: x.ndim == 5
  paddle:
    call: >-
      paddle.nn.functional.conv3d_transpose(x, weight, bias, stride, padding, output_padding,
      groups, dilation)
    when: x.ndim == 5

examples:
  - args: {x: [[[1, 2]]], weight: [[[4, 5]]], stride: 2}
    out: [[[4, 5, 8, 10]]]

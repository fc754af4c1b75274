op: convolution(x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1)
doc: >-
  Slides filters (out, in / groups, ...) over one to three axes, each with its own stride, padding
  and dilation.
effort: 2

draw:
  rank: one_of(3, 2, 1)
  groups: one_of(1, 2, 3)
  channels: integers(1, 2)
  x: >-
    floats((integers(1, 2), groups * channels, *(integers(3, 5 if rank < 3 else 4) for _ in
    range(rank))), finite=True)
  weight: >-
    floats((groups * integers(1, 2), channels, *(integers(1, 2) for _ in range(rank))), finite=True)
  bias: usually(floats(weight.shape[:1], finite=True), None)
  stride: tuple(integers(1, 2) for _ in range(rank))
  padding: tuple(integers(0, 1) for _ in range(rank))
  dilation: tuple(integers(1, 2) for _ in range(rank))

reference:
  valid: 2 < x.ndim == weight.ndim < 6 and (bias is None or bias.shape == weight.shape[:1])
  forward: >-
    convolve(x, weight, stride, padding, dilation, groups) + (0.0 if bias is None else
    per_channel(bias, x))
  vjp:
    x: convolve_back(g, weight, x.shape, stride, padding, dilation, groups)
    weight: convolve_filters(g, x, weight.shape, stride, padding, dilation, groups)
    bias: channel_totals(g)

complex: [x, weight, bias]

calls:
  tensorflow:
    name: tf.nn.convolution
    call: >-
      channels_first(tf.nn.convolution(channels_last(x), tf.transpose(weight, [*range(2,
      len(x.shape)), 1, 0]), stride))
    when: bias is None and groups == 1 and np.max(dilation) == 1 and not np.any(padding)
  torch:
    - call: torch.nn.functional.conv1d(x, weight, bias, stride, padding, dilation, groups)
      when: x.ndim == 3
    - call: torch.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups)
      when: x.ndim == 4
    - call: torch.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)
      when: x.ndim == 5
  paddle:
    - call: paddle.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups)
      when: x.ndim == 4
    - call: paddle.nn.functional.conv3d(x, weight, bias, stride, padding, dilation, groups)
      when: x.ndim == 5

aliases:
  tensorflow:
    name: tf.keras.ops.conv
    call: >-
      with_bias(tf.keras.ops.conv(padded(channels_last(x), padding), filters_last(weight),
      stride), bias)
    when: groups == 1 and np.max(dilation) == 1

examples:
  - args: {x: [[[1, 2, 3]]], weight: [[[4, 5]]], bias: [1], dilation: 2}
    out: [[[20]]]

op: conv2d(x, weight, stride=1, padding=0, dilation=1, groups=1)
doc: Slides filters (out, in / groups, height, width) over NCHW images.
effort: 2

draw:
  groups: one_of(1, 1, 2)
  channels: integers(1, 3)
  x: floats((integers(1, 2), groups * channels, integers(5, 6), integers(5, 7)))
  weight: floats((groups * integers(1, 2), channels, integers(1, 3), integers(1, 3)), finite=True)
  stride: integers(1, 3)
  padding: integers(0, 2)
  dilation: one_of(1, 1, 2) if stride == 1 else 1

reference:
  valid: x.ndim == 4
  forward: convolve(x, weight, stride, padding, dilation, groups)
  vjp:
    x: convolve_back(g, weight, x.shape, stride, padding, dilation, groups)
    weight: convolve_filters(g, x, weight.shape, stride, padding, dilation, groups)

calls:
  tensorflow:
    name: tf.nn.conv2d
    call: >-
      channels_first(tf.nn.conv2d(channels_last(x), tf.transpose(weight, [2, 3, 1, 0]), stride,
      image_padding(padding), dilations=dilation))
    when: groups == 1
  jax:
    call: >-
      lax.conv_general_dilated(x, weight, (stride,) * 2, [(padding, padding)] * 2, None,
      (dilation,) * 2, feature_group_count=groups)
  torch:
    - call: &torch >-
        torch.nn.functional.conv2d(x, weight, None, stride, padding, dilation, groups)
    - {name: without cuDNN, call: *torch, devices: gpu, context: without_cudnn()}
  paddle: paddle.nn.functional.conv2d(x, weight, None, stride, padding, dilation, groups)

aliases:
  tensorflow:
    - name: tf.nn.atrous_conv2d
      call: >-
        channels_first(tf.nn.atrous_conv2d(channels_last(x), filters_last(weight), dilation,
        "VALID"))
      when: (stride, padding, groups) == (1, 0, 1)
    - name: tf.nn.conv3d
      call: >-
        channels_first(tf.nn.conv3d(padded(channels_last(x), [padding] * 2)[:, None],
        filters_last(weight)[None], [1, 1, stride, stride, 1], "VALID")[:, 0])
      when: groups == dilation == 1

examples:
  - args: {x: [[[[1, 2, 3]]]], weight: [[[[4, 5]]]]}
    out: [[[[14, 23]]]]
    cotangent: [[[[1, 10]]]]
    grads: {x: [[[[4, 45, 50]]]], weight: [[[[21, 32]]]]}

op: conv1d(x, weight, stride=1, padding=0, dilation=1)
doc: Slides filters (out, in, width) along signals (batch, in, length).

draw:
  channels: integers(1, 3)
  x: floats((integers(1, 2), channels, integers(5, 8)))
  weight: floats((integers(1, 3), channels, integers(1, 3)), finite=True)  # padding times NaN is moot
  stride: integers(1, 3)
  padding: integers(0, 2)
  dilation: one_of(1, 1, 2) if stride == 1 else 1

reference:
  valid: x.ndim == 3
  forward: convolve(x, weight, stride, padding, dilation)
  vjp:
    x: convolve_back(g, weight, x.shape, stride, padding, dilation)
    weight: convolve_filters(g, x, weight.shape, stride, padding, dilation)

calls:
  tensorflow:
    name: tf.nn.conv1d
    call: >-
      channels_first(tf.nn.conv1d(tf.pad(channels_last(x), [[0, 0], [padding] * 2, [0, 0]]),
      tf.transpose(weight), stride, "VALID", dilations=dilation))
  jax: lax.conv_general_dilated(x, weight, (stride,), [(padding, padding)], None, (dilation,))
  torch:
    - call: &torch >-
        torch.nn.functional.conv1d(x, weight, None, stride, padding, dilation)
    - {name: without cuDNN, call: *torch, devices: gpu, context: without_cudnn()}
  paddle: paddle.nn.functional.conv1d(x, weight, None, stride, padding, dilation)

aliases:
  jax:
    - call: lax.conv(x, weight, (stride,), "VALID")
      when: (padding, dilation) == (0, 1)
    - lax.conv_with_general_padding(x, weight, (stride,), [(padding, padding)], None, (dilation,))

examples:
  - args: {x: [[[1, 2, 3]]], weight: [[[4, 5]]]}
    out: [[[14, 23]]]
    cotangent: [[[1, 10]]]
    grads: {x: [[[4, 45, 50]]], weight: [[[21, 32]]]}

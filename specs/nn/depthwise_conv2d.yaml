op: depthwise_conv2d(x, weight, stride=1, padding=0)
doc: conv2d in which each channel has filters of its own, (channels times a multiplier, 1, h, w).

draw:
  channels: integers(2, 3)
  x: floats((integers(1, 2), channels, integers(4, 5), integers(4, 6)))
  weight: floats((channels * integers(1, 2), 1, integers(1, 3), integers(1, 3)), finite=True)
  stride: integers(1, 3)
  padding: integers(0, 2)

reference:
  valid: x.ndim == 4
  forward: convolve(x, weight, stride, padding, 1, x.shape[1])
  vjp:
    x: convolve_back(g, weight, x.shape, stride, padding, 1, x.shape[1])
    weight: convolve_filters(g, x, weight.shape, stride, padding, 1, x.shape[1])

calls:
  tensorflow:
    name: tf.nn.depthwise_conv2d
    call: depthwise_conv(x, weight, stride, padding)
  jax:
    call: >-
      lax.conv_general_dilated(x, weight, (stride,) * 2, [(padding, padding)] * 2,
      feature_group_count=x.shape[1])
  torch:
    - call: &torch >-
        torch.nn.functional.conv2d(x, weight, None, stride, padding, 1, x.shape[1])
    - {name: without cuDNN, call: *torch, devices: gpu, context: without_cudnn()}
  paddle: paddle.nn.functional.conv2d(x, weight, None, stride, padding, 1, x.shape[1])

aliases:
  tensorflow:
    name: tf.keras.ops.depthwise_conv
    call: >-
      channels_first(tf.keras.ops.depthwise_conv(padded(channels_last(x), [padding] * 2),
      filters_by_channel(weight, x), stride))

limits:
  - targets: "paddle.*"
    options: unknown shapes
    reason: the number of groups is the number of channels, which must be known
    source: https://www.paddlepaddle.org.cn/documentation/docs/en/api/paddle/nn/functional/conv2d_en.html

examples:
  - args: {x: [[[[1, 2]], [[3, 4]]]], weight: [[[[5]]], [[[6]]]]}
    out: [[[[5, 10]], [[18, 24]]]]
    cotangent: [[[[1, 2]], [[4, 8]]]]
    grads: {x: [[[[5, 10]], [[24, 48]]]], weight: [[[[5]]], [[[44]]]]}

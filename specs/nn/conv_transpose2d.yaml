op: conv_transpose2d(x, weight, stride=1, padding=0, output_padding=0)
doc: The adjoint of conv2d, with filters (in, out, height, width).

draw:
  channels: integers(1, 3)
  x: floats((integers(1, 2), channels, integers(2, 3), integers(2, 4)))
  weight: floats((channels, integers(1, 2), integers(2, 3), integers(2, 3)), finite=True)
  stride: integers(1, 3)
  padding: integers(0, 1)
  output_padding: integers(0, stride - 1)

reference:
  valid: x.ndim == 4 and output_padding < stride
  forward: convolve_back(x, weight, spread_shape(x, weight, stride, padding, output_padding), stride, padding)
  vjp:
    x: convolve(g, weight, stride, padding)
    weight: convolve_filters(x, g, weight.shape, stride, padding)

calls:
  tensorflow:
    name: tf.nn.conv2d_transpose
    call: conv_transpose(x, weight, stride, padding, output_padding)
  jax:
    call: >-
      lax.conv_transpose(x, weight, (stride,) * 2,
      [(k - 1 - padding, k - 1 - padding + output_padding) for k in weight.shape[2:]],
      dimension_numbers=("NCHW", "OIHW", "NCHW"), transpose_kernel=True)
  torch:
    - call: &torch >-
        torch.nn.functional.conv_transpose2d(x, weight, None, stride, padding, output_padding)
    - {name: without cuDNN, call: *torch, devices: gpu, context: without_cudnn()}
  paddle: paddle.nn.functional.conv2d_transpose(x, weight, None, stride, padding, output_padding)

aliases:
  tensorflow:
    name: tf.keras.ops.conv_transpose
    call: >-
      channels_first(tf.keras.ops.conv_transpose(channels_last(x), filters_last(weight), stride))
    when: padding == output_padding == 0 and stride <= min(weight.shape[2:])

examples:
  - args: {x: [[[[1, 10]]]], weight: [[[[4, 5]]]]}
    out: [[[[4, 45, 50]]]]
    cotangent: [[[[1, 2, 3]]]]
    grads: {x: [[[[14, 23]]]], weight: [[[[21, 32]]]]}

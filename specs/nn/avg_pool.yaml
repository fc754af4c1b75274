op: avg_pool(x, kernel_size, stride, padding=0, ceil_mode=False, count_include_pad=True)
doc: The mean of each square window of an NCHW image. What overhangs the padding never counts.

draw:
  kernel_size: one_of(2, 3, 2, 1, 3)
  stride: one_of(1, 2, kernel_size, 3)
  padding: one_of(0, kernel_size // 2)
  ceil_mode: one_of(False, False, stride <= kernel_size - padding)
  count_include_pad: one_of(True, False)
  x: floats((integers(1, 2), integers(1, 2), integers(3, 5), integers(3, 6)))

reference:
  valid: x.ndim == 4 and 2 * padding <= kernel_size <= min(x.shape[2:])
  forward: window_means(x, *pool_windows(x, kernel_size, stride, padding, ceil_mode, count_include_pad))
  vjp:
    x: >-
      window_means_vjp(g, x,
      *pool_windows(x, kernel_size, stride, padding, ceil_mode, count_include_pad))

calls:
  tensorflow:
    name: tf.nn.avg_pool2d
    call: channels_first(tf.nn.avg_pool2d(channels_last(x), kernel_size, stride, "VALID"))
    when: not (padding or ceil_mode)
  torch: torch.nn.functional.avg_pool2d(x, kernel_size, stride, padding, ceil_mode, count_include_pad)
  paddle:
    call: >-
      paddle.nn.functional.avg_pool2d(x, kernel_size, stride, padding, ceil_mode,
      not count_include_pad)

examples:
  - args: {x: [[[[1, 2, 3], [5, 4, 7]]]], kernel_size: 2, stride: 1}
    out: [[[[3, 4]]]]
    cotangent: [[[[4, 8]]]]
    grads: {x: [[[[1, 3, 2], [1, 3, 2]]]]}

op: >-
  avg_pool_nd(x, kernel_size, stride, padding=0, ceil_mode=False, count_include_pad=True,
  divisor=None)
doc: The mean of each window over one to three axes, or its sum over a given divisor.

draw:
  rank: one_of(1, 3, 2)
  x: floats((integers(1, 2), integers(1, 2), *(integers(3, 4) for _ in range(rank))))
  kernel_size: tuple(one_of(2, 3, 1) for _ in range(rank))
  stride: tuple(integers(1, 2) for _ in range(rank))
  padding: tuple(integers(0, size // 2) for size in kernel_size)
  ceil_mode: one_of(False, True)
  count_include_pad: one_of(True, False)
  divisor: usually(None, 3) if rank > 1 else None

reference:
  valid: >-
    2 < x.ndim < 6 and np.all((2 * np.array(padding) <= kernel_size) & np.less_equal(kernel_size,
    x.shape[2:]))
  forward: >-
    windows.means(x, windows.sliding(x, kernel_size, stride, padding, 1, ceil_mode=ceil_mode),
    padding if count_include_pad else 0, divisor)

calls:
  tensorflow:
    name: tf.nn.avg_pool
    call: channels_first(tf.nn.avg_pool(channels_last(x), kernel_size, stride, "VALID"))
    when: not (np.any(padding) or ceil_mode or divisor)
  torch:
    - call: >-
        torch.nn.functional.avg_pool1d(x, kernel_size, stride, padding, ceil_mode,
        count_include_pad)
      when: x.ndim == 3 and divisor is None
    - call: >-
        torch.nn.functional.avg_pool2d(x, kernel_size, stride, padding, ceil_mode,
        count_include_pad, divisor)
      when: x.ndim == 4
    - call: >-
        torch.nn.functional.avg_pool3d(x, kernel_size, stride, padding, ceil_mode,
        count_include_pad, divisor)
      when: x.ndim == 5
  paddle:
    call: >-
      paddle.nn.functional.avg_pool3d(x, kernel_size, stride, padding, False, not count_include_pad)
    when: x.ndim == 5 and divisor is None and not ceil_mode

aliases:
  tensorflow:
    - name: tf.keras.ops.average_pool
      call: channels_first(tf.keras.ops.average_pool(channels_last(x), kernel_size, stride))
      when: not (np.any(padding) or ceil_mode or divisor)
    - name: tf.nn.avg_pool1d
      call: channels_first(tf.nn.avg_pool1d(channels_last(x), kernel_size, stride, "VALID"))
      when: x.ndim == 3 and not (np.any(padding) or ceil_mode or divisor)
    - name: tf.nn.avg_pool3d
      call: channels_first(tf.nn.avg_pool3d(channels_last(x), kernel_size, stride, "VALID"))
      when: x.ndim == 5 and not (np.any(padding) or ceil_mode or divisor)

examples:
  - args: {x: [[[1, 3, 7]]], kernel_size: 2, stride: 1}
    out: [[[2, 5]]]

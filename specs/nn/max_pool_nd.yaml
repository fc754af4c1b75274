op: max_pool_nd(x, kernel_size, stride, padding=0, dilation=1, ceil_mode=False)
doc: The largest value in each window over one to three axes. The first tie takes the gradient.
exact: true

draw:
  rank: one_of(1, 3, 2)
  x: floats((integers(1, 2), integers(1, 2), *(integers(3, 4) for _ in range(rank))))
  kernel_size: tuple(one_of(2, 1, 2) for _ in range(rank))
  stride: tuple(integers(1, 2) for _ in range(rank))
  padding: tuple(integers(0, size // 2) for size in kernel_size)
  dilation: one_of(1, 2)
  ceil_mode: one_of(False, True)

reference:
  valid: 2 < x.ndim < 6 and min(x.shape[2:]) > 1 and np.all(2 * np.array(padding) <= kernel_size)
  forward: >-
    windows.largest(x, windows.sliding(x, kernel_size, stride, padding, dilation,
    ceil_mode=ceil_mode))

calls:
  tensorflow:
    name: tf.nn.max_pool
    call: channels_first(tf.nn.max_pool(channels_last(x), kernel_size, stride, "VALID"))
    when: dilation == 1 and not (np.any(padding) or ceil_mode)
  torch:
    - call: torch.nn.functional.max_pool1d(x, kernel_size, stride, padding, dilation, ceil_mode)
      when: x.ndim == 3
    - call: torch.nn.functional.max_pool2d(x, kernel_size, stride, padding, dilation, ceil_mode)
      when: x.ndim == 4
    - call: torch.nn.functional.max_pool3d(x, kernel_size, stride, padding, dilation, ceil_mode)
      when: x.ndim == 5
  paddle:
    - call: paddle.nn.functional.max_pool1d(x, kernel_size, stride, padding)
      when: x.ndim == 3 and dilation == 1 and not ceil_mode
    - call: paddle.nn.functional.max_pool3d(x, kernel_size, stride, padding)
      when: x.ndim == 5 and dilation == 1 and not ceil_mode

aliases:
  tensorflow:
    - name: tf.keras.ops.max_pool
      call: channels_first(tf.keras.ops.max_pool(channels_last(x), kernel_size, stride))
      when: dilation == 1 and not (np.any(padding) or ceil_mode)
    - name: tf.nn.pool
      call: channels_first(tf.nn.pool(channels_last(x), kernel_size, "MAX", stride))
      when: >-
        dilation == 1 and not (np.any(padding) or ceil_mode) and np.all(np.less_equal(stride,
        kernel_size))
    - name: tf.nn.max_pool1d
      call: channels_first(tf.nn.max_pool1d(channels_last(x), kernel_size, stride, "VALID"))
      when: x.ndim == 3 and dilation == 1 and not (np.any(padding) or ceil_mode)

examples:
  - args: {x: [[[1, 9, 2, 3]]], kernel_size: 2, stride: 1, dilation: 2}
    out: [[[2, 9]]]

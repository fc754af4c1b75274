op: max_pool(x, kernel_size, stride, padding=0, ceil_mode=False)
doc: The largest value in each square window of an NCHW image. The first tie takes the gradient.
exact: true

draw:
  kernel_size: one_of(2, 3, 2, 1, 3)
  stride: one_of(1, 2, kernel_size, 3)
  padding: one_of(0, kernel_size // 2, 0)
  ceil_mode: one_of(False, False, not padding and stride <= kernel_size)
  x: floats((integers(1, 2), integers(1, 2), integers(3, 5), integers(3, 6)))

reference:
  valid: x.ndim == 4 and 2 * padding <= kernel_size <= min(x.shape[2:]) + 2 * padding
  forward: read_at(x, max_pool_sources(x, kernel_size, stride, padding, ceil_mode))
  vjp:
    # -inf is tied with the padding, and with what the search starts at
    x: add_at(np.where(out == -np.inf, 0.0, g), x, max_pool_sources(x, kernel_size, stride, padding, ceil_mode))

calls:
  tensorflow:
    name: tf.nn.max_pool2d
    call: >-
      tf.transpose(tf.nn.max_pool2d(tf.transpose(x, [0, 2, 3, 1]), kernel_size, stride,
      [[0, 0], [padding] * 2, [padding] * 2, [0, 0]] if padding else "VALID"), [0, 3, 1, 2])
    when: not ceil_mode
  jax:
    call: >-
      lax.reduce_window(x, -np.inf, lax.max, (1, 1, kernel_size, kernel_size),
      (1, 1, stride, stride), [(0, 0)] * 2 + [(padding, padding)] * 2)
    when: not ceil_mode
  torch: torch.nn.functional.max_pool2d(x, kernel_size, stride, padding, ceil_mode=ceil_mode)
  paddle: paddle.nn.functional.max_pool2d(x, kernel_size, stride, padding, ceil_mode=ceil_mode)

aliases:
  tensorflow:
    - name: tf.raw_ops.MaxPoolV2
      call: >-
        channels_first(tf.raw_ops.MaxPoolV2(input=channels_last(x), ksize=[1, kernel_size,
        kernel_size, 1], strides=[1, stride, stride, 1], padding="VALID"))
      when: not (padding or ceil_mode)
    - name: tf.nn.max_pool_with_argmax
      call: >-
        channels_first(tf.nn.max_pool_with_argmax(channels_last(x), kernel_size, stride,
        "VALID")[0])
      when: not (padding or ceil_mode)
    - name: tf.nn.dilation2d
      call: >-
        channels_first(tf.nn.dilation2d(channels_last(x), tf.zeros([kernel_size, kernel_size,
        x.shape[1]], x.dtype), [1, stride, stride, 1], "VALID", "NHWC", [1] * 4))
      when: not (padding or ceil_mode)
    - name: tf.nn.erosion2d
      call: >-
        -channels_first(tf.nn.erosion2d(channels_last(-x), tf.zeros([kernel_size, kernel_size,
        x.shape[1]], x.dtype), [1, stride, stride, 1], "VALID", "NHWC", [1] * 4))
      when: not (padding or ceil_mode)
    - name: tf.nn.max_pool3d
      call: >-
        channels_first(tf.nn.max_pool3d(channels_last(x)[:, None], [1, kernel_size, kernel_size],
        [1, stride, stride], "VALID")[:, 0])
      when: not (padding or ceil_mode)

limits:
  - spellings: tf.nn.max_pool_with_argmax
    derivatives: [jvp, hvp]
    message: "(no entry for|op type): MaxPoolGradWithArgmax"
    reason: its gradient has no gradient

examples:
  - args: {x: [[[[1, 9, 2, 3], [4, 5, 6, 7]]]], kernel_size: 2, stride: 1}
    out: [[[[9, 9, 7]]]]
    cotangent: [[[[1, 2, 4]]]]
    grads: {x: [[[[0, 3, 0, 0], [0, 0, 0, 4]]]]}

op: adaptive_avg_pool(x, output_size)
doc: Means over windows, which may overlap, that bring an NCHW image to a given height and width.

draw:
  x: floats((integers(1, 2), integers(1, 2), integers(1, 5), integers(2, 7)))
  output_size: (integers(1, 3), integers(1, 4))

reference:
  valid: x.ndim == 4
  forward: window_means(x, *adaptive_windows(x, output_size))
  vjp:
    x: window_means_vjp(g, x, *adaptive_windows(x, output_size))

calls:
  torch: torch.nn.functional.adaptive_avg_pool2d(x, output_size)
  paddle: paddle.nn.functional.adaptive_avg_pool2d(x, output_size)

aliases:
  tensorflow: tf.keras.ops.adaptive_average_pool(x, output_size, "channels_first")

examples:
  - args: {x: [[[[1, 3, 7]]]], output_size: [1, 2]}
    out: [[[[2, 5]]]]
    cotangent: [[[[4, 8]]]]
    grads: {x: [[[[2, 6, 4]]]]}

op: image_columns(x, kernel_size, stride=1, padding=0, dilation=1)
doc: Each window of an NCHW image as a column.
exact: true

draw:
  x: floats((integers(1, 2), integers(1, 2), integers(3, 4), integers(3, 5)))
  kernel_size: integers(1, 2)
  stride: integers(1, 2)
  padding: integers(0, 1)
  dilation: integers(1, 2)

reference:
  valid: x.ndim == 4
  forward: windows.columns(x, windows.sliding(x, kernel_size, stride, padding, dilation))

complex: x

calls:
  torch: torch.nn.functional.unfold(x, kernel_size, dilation, padding, stride)
  paddle: paddle.nn.functional.unfold(x, kernel_size, stride, padding, dilation)

aliases:
  tensorflow: tf.keras.ops.unfold(x, kernel_size, dilation, padding, stride)

examples:
  - args: {x: [[[[1, 2], [3, 4]]]], kernel_size: 2}
    out: [[[1], [2], [3], [4]]]

op: adaptive_max_pool(x, output_size)
doc: The largest values in windows, which may overlap, that bring one to three axes to given sizes.
exact: true

draw:
  rank: one_of(2, 1, 3)
  x: floats((integers(1, 2), integers(1, 2), *(integers(2, 4) for _ in range(rank))))
  output_size: tuple(integers(1, 3) for _ in range(rank))

reference:
  forward: windows.largest(x, windows.adaptive(x, output_size))

calls:
  torch:
    - call: torch.nn.functional.adaptive_max_pool1d(x, output_size)
      when: x.ndim == 3
    - call: torch.nn.functional.adaptive_max_pool2d(x, output_size)
      when: x.ndim == 4
    - call: torch.nn.functional.adaptive_max_pool3d(x, output_size)
      when: x.ndim == 5
  paddle:
    call: paddle.nn.functional.adaptive_max_pool2d(x, output_size)
    when: x.ndim == 4

aliases:
  tensorflow: >-
    tf.keras.ops.adaptive_max_pool(x, output_size if len(output_size) > 1 else output_size[0],
    "channels_first")

limits:
  - targets: tensorflow.*
    dtypes: float64
    message: has DataType float64 not in list of allowed values
    reason: MaxPool3D has no kernel for this dtype

examples:
  - args: {x: [[[1, 3, 7]]], output_size: [2]}
    out: [[[3, 7]]]

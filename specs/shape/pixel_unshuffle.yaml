op: pixel_unshuffle(x, factor)
doc: Moves squares of pixels of an NCHW image into channels.
exact: true

draw:
  factor: one_of(2, 3, 1)
  x: floats((integers(1, 2), integers(1, 2), integers(1, 3) * factor, integers(1, 2) * factor))

reference:
  forward: arrange.into_channels(x, factor)

complex: x

calls:
  torch: torch.nn.functional.pixel_unshuffle(x, factor)
  paddle: paddle.nn.functional.pixel_unshuffle(x, factor)

examples:
  - args: {x: [[[[1, 2], [3, 4]]]], factor: 2}
    out: [[[[1]], [[2]], [[3]], [[4]]]]

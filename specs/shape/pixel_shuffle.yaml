op: pixel_shuffle(x, factor)
doc: Moves channels of an NCHW image into squares of pixels.
exact: true

draw:
  factor: one_of(2, 3, 1)
  x: floats((integers(1, 2), integers(1, 2) * factor ** 2, integers(1, 3), integers(1, 2)))

reference:
  forward: arrange.into_pixels(x, factor)

complex: x

calls:
  torch: torch.nn.functional.pixel_shuffle(x, factor)
  paddle: paddle.nn.functional.pixel_shuffle(x, factor)

examples:
  - args: {x: [[[[1]], [[2]], [[3]], [[4]]]], factor: 2}
    out: [[[[1, 2], [3, 4]]]]

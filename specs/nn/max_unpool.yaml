op: max_unpool(x, offsets)
doc: Puts each value at one corner of its own window, which is 2 long on each axis.
exact: true

draw:
  offsets: tuple(integers(0, 1) for _ in range(one_of(2, 1, 3)))
  x: floats((integers(1, 2), integers(1, 2), *(integers(1, 3) for _ in offsets)))

reference:
  valid: x.ndim == len(offsets) + 2
  forward: windows.unpooled(x, offsets)

calls:
  torch:
    - call: torch.nn.functional.max_unpool1d(x, corners(x, offsets), 2)
      when: x.ndim == 3
    - call: torch.nn.functional.max_unpool2d(x, corners(x, offsets), 2)
      when: x.ndim == 4
    - call: torch.nn.functional.max_unpool3d(x, corners(x, offsets), 2)
      when: x.ndim == 5

examples:
  - args: {x: [[[1, 3]]], offsets: [1]}
    out: [[[0, 1, 0, 3]]]

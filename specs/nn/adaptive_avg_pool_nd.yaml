op: adaptive_avg_pool_nd(x, output_size)
doc: Means over windows, which may overlap, that bring one or three axes to given sizes.

draw:
  rank: one_of(1, 3)
  x: floats((integers(1, 2), integers(1, 2), *(integers(2, 4) for _ in range(rank))))
  output_size: tuple(integers(1, 3) for _ in range(rank))

reference:
  forward: windows.means(x, windows.adaptive(x, output_size))

calls:
  torch:
    - call: torch.nn.functional.adaptive_avg_pool1d(x, output_size)
      when: x.ndim == 3
    - call: torch.nn.functional.adaptive_avg_pool3d(x, output_size)
      when: x.ndim == 5
  paddle:
    call: paddle.nn.functional.adaptive_avg_pool3d(x, output_size)
    when: x.ndim == 5

examples:
  - args: {x: [[[1, 3, 7]]], output_size: [2]}
    out: [[[2, 5]]]

op: grid_sample(x, grid, padding_mode="zeros", align_corners=False)
doc: >-
  Reads an image or a volume at the points of a grid, by linear interpolation. The image runs from
  -1 to 1.

# A place is worked out from 1 + grid, in which a tiny value would be lost beside a kink.
draw:
  rank: usually(2, 3)
  image: (integers(1, 2), integers(1, 2), *(integers(2, 4) for _ in range(rank)))
  points: (image[0], *(1,) * (rank - 2), integers(1, 2), integers(1, 3), rank)
  x: floats(image, low=-100, high=100, finite=True, least=0.01)
  grid: floats(points, low=-1.5, high=1.5, edges=(-1, 1, 0.5), finite=True, least=0.01)
  padding_mode: one_of("zeros", "border", "reflection")
  align_corners: one_of(False, True)

reference:
  valid: >-
    x.ndim == grid.ndim == grid.shape[-1] + 2 and len(x) == len(grid) and min(x.shape[2:]) > 1
    and not any(np.any((t != 0) & (np.abs(t) < 0.005)) for t in (x, grid))
  forward: sampling.sampled(x, grid, padding_mode, align_corners)

calls:
  torch:
    - torch.nn.functional.grid_sample(x, grid, "bilinear", padding_mode, align_corners)
    - call: >-
        torch.grid_sampler_2d(x, grid, 0, ("zeros", "border", "reflection").index(padding_mode),
        align_corners)
      when: x.ndim == 4
    - call: >-
        torch.grid_sampler_3d(x, grid, 0, ("zeros", "border", "reflection").index(padding_mode),
        align_corners)
      when: x.ndim == 5
  paddle: paddle.nn.functional.grid_sample(x, grid, "bilinear", padding_mode, align_corners)

examples:
  - args: {x: [[[[0, 8], [16, 24]]]], grid: [[[[0.5, -0.5]]]], align_corners: true}
    out: [[[[10]]]]

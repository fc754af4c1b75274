op: resize(x, size, mode="linear", align_corners=False, antialias=False)
doc: Brings one to three axes to given sizes, by linear or cubic interpolation.
effort: 2

draw:
  rank: one_of(2, 1, 2, 3)
  x: >-
    floats((integers(1, 2), integers(1, 2), *(integers(2, 5 if rank < 3 else 3) for _ in
    range(rank))), finite=True)
  size: tuple(integers(2, 5) for _ in range(rank))
  mode: one_of("cubic", "linear") if rank == 2 else "linear"
  antialias: rank == 2 and mode == "linear"
  align_corners: one_of(False, not antialias)

reference:
  valid: x.ndim == len(size) + 2 and np.isfinite(x).all()  # a weight of zero times NaN is moot
  forward: sampling.resized(x, size, mode, align_corners, antialias)
  vjp:
    x: sampling.resized_vjp(g, x, mode, align_corners, antialias)

calls:
  jax:
    call: jax.image.resize(x, x.shape[:2] + size, mode, antialias)
    when: mode == "linear" and not align_corners
  torch:
    - call: >-
        torch.nn.functional.interpolate(x, size, mode=("", "bi", "tri")[len(size) - 1] + mode,
        align_corners=align_corners, antialias=antialias)
    - call: torch.ops.aten._upsample_bilinear2d_aa(x, size, False)
      when: antialias
  paddle:
    call: >-
      paddle.nn.functional.interpolate(x, size, mode=("", "bi", "tri")[len(size) - 1] + mode,
      align_corners=align_corners, data_format="NC" + "DHW"[-len(size):])
    when: not antialias

examples:
  - args: {x: [[[0, 8]]], size: [4]}
    out: [[[0, 2, 6, 8]]]

op: resize_nearest(x, size, half_pixel=False)
doc: Brings an NCHW image to a given height and width, by pixels' corners or their centres.
exact: true

draw:
  x: floats((integers(1, 2), integers(1, 2), integers(1, 4), integers(2, 5)))
  size: (integers(1, 5), integers(2, 8))
  half_pixel: one_of(False, True)

reference:
  valid: x.ndim == 4 and nearest_is_certain(x, size, half_pixel)
  size: math.prod((*x.shape[:2], *size))
  forward: x[nearest(x, size, half_pixel)]
  vjp:
    x: move_back(g, x, numbered(x)[nearest(x, size, half_pixel)])

calls:
  tensorflow:
    name: resize_nearest_neighbor
    call: >-
      channels_first(tf.compat.v1.image.resize_nearest_neighbor(channels_last(x), size,
      half_pixel_centers=half_pixel))
  jax:
    call: jax.image.resize(x, x.shape[:2] + size, "nearest")
    when: half_pixel
  torch:
    - torch.nn.functional.interpolate(x, size, mode="nearest-exact" if half_pixel else "nearest")
    - call: torch.nn.functional.upsample_nearest(x, size)
      when: not half_pixel
  paddle:
    call: paddle.nn.functional.interpolate(x, size, mode="nearest")
    when: not half_pixel

examples:
  - args: {x: [[[[3, 8]]]], size: [1, 4]}
    out: [[[[3, 3, 8, 8]]]]
    cotangent: [[[[1, 4, 8, 16]]]]
    grads: {x: [[[[5, 24]]]]}

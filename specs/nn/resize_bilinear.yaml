op: resize_bilinear(x, size, align_corners=False)
doc: Brings an NCHW image to a given height and width by linear interpolation, with no antialiasing.

draw:
  x: floats((integers(1, 2), integers(1, 2), integers(1, 4), integers(2, 5)), finite=True)
  size: (integers(2, 5), integers(2, 7))
  align_corners: one_of(False, False, True)

reference:
  valid: x.ndim == 4 and np.isfinite(x).all()  # a weight of zero times NaN is moot
  size: math.prod((*x.shape[:2], *size))
  forward: sampling.resized(x, size, "linear", align_corners, False)
  vjp:
    x: sampling.resized_vjp(g, x, "linear", align_corners, False)

calls:
  tensorflow:
    name: resize_bilinear
    call: >-
      channels_first(tf.compat.v1.image.resize_bilinear(channels_last(x), size, align_corners,
      half_pixel_centers=not align_corners))
  jax:
    call: jax.image.resize(x, x.shape[:2] + size, "linear", antialias=False)
    when: not align_corners
  torch:
    - torch.nn.functional.interpolate(x, size, mode="bilinear", align_corners=align_corners)
    - call: torch.nn.functional.upsample_bilinear(x, size)
      when: align_corners
  paddle: paddle.nn.functional.interpolate(x, size, mode="bilinear", align_corners=align_corners)

limits:
  - targets: "tensorflow.*"
    dtypes: [float64, float16, bfloat16]
    reason: ResizeBilinear gives float32 whatever it is given
    source: https://www.tensorflow.org/api_docs/python/tf/raw_ops/ResizeBilinear

examples:
  - args: {x: [[[[0, 8]]]], size: [1, 4]}
    out: [[[[0, 2, 6, 8]]]]
    cotangent: [[[[1, 4, 8, 16]]]]
    grads: {x: [[[[6, 23]]]]}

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
  tensorflow:
    name: tf.nn.space_to_depth
    call: channels_first(tf.nn.space_to_depth(channels_last(x), factor))
    when: x.shape[1] == 1 < factor
  torch: torch.nn.functional.pixel_unshuffle(x, factor)
  paddle: paddle.nn.functional.pixel_unshuffle(x, factor)

aliases:
  tensorflow:
    - name: tf.keras.ops.space_to_depth
      call: channels_first(tf.keras.ops.space_to_depth(channels_last(x), factor))
      when: x.shape[1] == 1 < factor
    - call: tf.nn.space_to_batch(x[0], [factor] * 2, [[0, 0]] * 2)[None]
      when: x.shape[:2] == (1, 1)
    - call: >-
        tf.raw_ops.SpaceToBatch(input=x[0, ..., None], paddings=[[0, 0]] * 2,
        block_size=factor)[None, ..., 0]
      when: x.shape[:2] == (1, 1) and factor > 1

examples:
  - args: {x: [[[[1, 2], [3, 4]]]], factor: 2}
    out: [[[[1]], [[2]], [[3]], [[4]]]]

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
  tensorflow:
    name: tf.nn.depth_to_space
    call: channels_first(tf.nn.depth_to_space(channels_last(x), factor))
    when: x.shape[1] == factor ** 2 > 1
  torch: torch.nn.functional.pixel_shuffle(x, factor)
  paddle: paddle.nn.functional.pixel_shuffle(x, factor)

aliases:
  tensorflow:
    - name: tf.keras.ops.depth_to_space
      call: channels_first(tf.keras.ops.depth_to_space(channels_last(x), factor))
      when: x.shape[1] == factor ** 2 > 1
    - call: >-
        tf.batch_to_space(tf.reshape(tf.transpose(x, [1, 0, 2, 3]), [-1, *x.shape[2:]]), [factor] *
        2, [[0, 0]] * 2)[:, None]
      when: x.shape[1] == factor ** 2 > 1
    - call: >-
        tf.raw_ops.BatchToSpace(input=tf.reshape(tf.transpose(x, [1, 0, 2, 3]), [-1, *x.shape[2:],
        1]), crops=[[0, 0]] * 2, block_size=factor)[:, None, :, :, 0]
      when: x.shape[1] == factor ** 2 > 1

examples:
  - args: {x: [[[[1]], [[2]], [[3]], [[4]]]], factor: 2}
    out: [[[[1, 2], [3, 4]]]]

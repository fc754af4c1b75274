op: sliding_windows(x, size, step=1, axis=-1)
doc: The windows along an axis, with their elements on a new last axis.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=2, large=False)
  x: floats(shape)
  axis: axis_of(shape)
  size: integers(1, shape[axis])
  step: integers(1, 3)

reference:
  forward: arrange.sliding(x, size, step, axis)

complex: x

calls:
  tensorflow:
    call: tf.signal.frame(x, size, step)
    when: axis == -1
  torch:
    - call: x.unfold(axis, size, step)
      overlaps: step < size
    - torch.unfold_copy(x, axis, size, step)

aliases:
  tensorflow:
    call: tf.keras.ops.extract_sequences(x, size, step)
    when: axis == -1

examples:
  - args: {x: [1, 2, 3], size: 2}
    out: [[1, 2], [2, 3]]

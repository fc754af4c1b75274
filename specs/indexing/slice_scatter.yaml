op: slice_scatter(x, values, start=0, step=1, axis=0)
doc: x, with the values in a slice that runs to the end of an axis.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=2, large=False)
  axis: axis_of(shape)
  x: floats(shape)
  start: integers(0, shape[axis] - 1)
  step: integers(1, 2)
  values: floats(resized(shape, axis, len(range(start, shape[axis], step))))

reference:
  valid: values.shape == x[along(x, axis, slice(start, None, step))].shape
  forward: arrange.written(x, numbered(x)[along(x, axis, slice(start, None, step))], values)

complex: [x, values]

calls:
  tensorflow:
    call: >-
      tf.raw_ops.TensorStridedSliceUpdate(input=x, begin=[start], end=tf.shape(x)[:1],
      strides=[step], value=values)
    when: axis == 0
  torch: torch.slice_scatter(x, values, axis, start, None, step)

limits:
  - targets: tensorflow.xla
    message: Strides != 1 or -1 are not yet implemented
    reason: XLA updates a slice only in steps of one

examples:
  - args: {x: [1, 2, 3], values: [5, 6], step: 2}
    out: [5, 2, 6]

op: concat(arrays, axis=0)
doc: Joins tensors along an axis that they have.
exact: true

draw:
  shape: shapes(min_rank=1)
  axis: axis_of(shape)
  sizes: (shape[axis], one_of(1, 3, 0), 2)[:integers(1, 3)]
  arrays: "[floats(resized(shape, axis, size)) for size in sizes]"

reference:
  forward: np.concatenate(arrays, axis)
  vjp:
    arrays: np.split(g, np.cumsum([part.shape[axis] for part in arrays])[:-1], axis)

complex: arrays

calls:
  tensorflow: {call: "tf.concat(arrays, axis)", tensors: [axis]}
  jax: jnp.concatenate(arrays, axis)
  torch:
    - torch.cat(arrays, axis)
    - call: torch.vstack(arrays)
      when: arrays[0].ndim > 1 and axis % arrays[0].ndim == 0
    - call: torch.hstack(arrays)
      when: axis % arrays[0].ndim == min(arrays[0].ndim - 1, 1)
    - call: torch.dstack(arrays)
      when: axis % arrays[0].ndim == 2
    - call: torch.column_stack(arrays)
      when: axis % arrays[0].ndim == 1
  paddle: paddle.concat(arrays, axis)

aliases:
  tensorflow:
    - tf.keras.ops.concatenate(arrays, axis)
    - tf.experimental.numpy.concatenate(arrays, axis)
    - call: tf.raw_ops.Concat(concat_dim=axis, values=arrays)
      when: len(arrays) > 1
    - call: tf.keras.ops.append(*arrays, axis)
      when: len(arrays) == 2
    - call: tf.experimental.numpy.append(*arrays, axis)
      when: len(arrays) == 2
    - call: tf.keras.ops.hstack(arrays)
      when: axis % arrays[0].ndim == min(arrays[0].ndim - 1, 1)
    - call: tf.experimental.numpy.hstack(arrays)
      when: axis % arrays[0].ndim == min(arrays[0].ndim - 1, 1)
    - call: tf.keras.ops.vstack(arrays)
      when: arrays[0].ndim > 1 and axis % arrays[0].ndim == 0
    - call: tf.experimental.numpy.vstack(arrays)
      when: arrays[0].ndim > 1 and axis % arrays[0].ndim == 0
    - call: tf.keras.ops.dstack(arrays)
      when: axis % arrays[0].ndim == 2
    - call: tf.experimental.numpy.dstack(arrays)
      when: axis % arrays[0].ndim == 2
    - call: tf.keras.ops.column_stack(arrays)
      when: axis % arrays[0].ndim == 1
    - call: >-
        tf.raw_ops.ParallelDynamicStitch(indices=[tf.range(arrays[0].shape[0]), arrays[0].shape[0] +
        tf.range(arrays[1].shape[0])], data=arrays)
      when: len(arrays) == 2 and axis == 0
  jax:
    - jnp.concat(arrays, axis=axis)
    - lax.concatenate(arrays, axis % arrays[0].ndim)
    - call: jnp.append(*arrays, axis)
      when: len(arrays) == 2
    - call: jnp.hstack(arrays)
      when: axis % arrays[0].ndim == min(arrays[0].ndim - 1, 1)
    - call: jnp.vstack(arrays)
      when: arrays[0].ndim > 1 and axis % arrays[0].ndim == 0
    - call: jnp.dstack(arrays)
      when: axis % arrays[0].ndim == 2
    - call: jnp.column_stack(arrays)
      when: axis % arrays[0].ndim == 1
    - call: jnp.block(arrays)
      when: axis in (-1, arrays[0].ndim - 1)
    - call: jnp.insert(arrays[1], np.zeros(arrays[0].shape[axis], int), arrays[0], axis)
      when: len(arrays) == 2 and 1 < arrays[0].shape[axis] < 9

limits:
  - targets: "tensorflow.*"
    message: requested dtype int32 for Tensor with dtype int64
    reason: tf.concat documents its axis as int32

examples:
  - program: concat([x, y, x])
    args: {x: [1, 2], y: [3]}
    out: [1, 2, 3, 1, 2]
    cotangent: [1, 2, 3, 4, 5]
    grads: {x: [5, 7], y: [3]}

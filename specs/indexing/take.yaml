op: take(x, indices, axis=None)
doc: Slices along one axis by index, or elements of the flattened x.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  axis: one_of(axis_of(shape), None, axis_of(shape))
  indices: positions(index_shapes(shape), below=x.size if axis is None else shape[axis])

reference:
  valid: in_range(indices, x.size if axis is None else x.shape[axis])
  size: indices.size * (1 if axis is None else x.size // max(x.shape[axis], 1))
  forward: np.take(x, indices, axis)
  vjp:
    x: move_back(g, x, np.take(numbered(x), indices, axis))

complex: x

calls:
  tensorflow: tf.experimental.numpy.take(x, indices, axis)
  jax:
    - jnp.take(x, indices, axis)
    - &indexing
      name: x[i]
      call: x[(slice(None),) * (axis % x.ndim) + (indices,)]
      when: axis is not None
  torch:
    - call: torch.index_select(x, axis or 0, indices)
      when: indices.ndim == 1 and (axis is not None or x.ndim == 1)
    - call: torch.take(x, indices.long())
      when: axis is None
    - *indexing
  paddle:
    - call: paddle.index_select(x, indices, axis or 0)
      when: indices.ndim == 1 and (axis is not None or x.ndim == 1)
    - call: paddle.take(x, indices)
      when: axis is None
    - *indexing

aliases:
  tensorflow:
    - tf.keras.ops.take(x, indices, axis)
    - call: >-
        tf.raw_ops.TensorListGather(input_handle=tf.raw_ops.TensorListFromTensor(tensor=x,
        element_shape=x.shape[1:]), indices=tf.cast(indices, tf.int32), element_shape=x.shape[1:],
        element_dtype=x.dtype)
      when: axis == 0 and indices.ndim == 1

conventions:
  - name: a negative index counts from the end
    framework: [jax, torch, paddle]
    spelling: [jnp.take, "x[i]", torch.take, paddle.take]
    source: https://numpy.org/doc/stable/user/basics.indexing.html
    valid: in_range(indices, x.size if axis is None else x.shape[axis], from_end=True)

examples:
  - args: {x: [10, 20, 30], indices: [2, 0, 2]}
    out: [30, 10, 30]
    cotangent: [1, 2, 4]
    grads: {x: [2, 0, 5]}

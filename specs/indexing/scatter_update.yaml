op: scatter_update(x, indices, updates)
doc: x with some rows replaced. Which update wins a repeated index is left open, so none repeats.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  count: min(shape[0], one_of(2, 1, 3, 0, 5))
  indices: positions((count,), below=shape[0], unique=True)
  updates: floats((count, *shape[1:]))

reference:
  valid: scatters(x, indices, updates) and len(set(indices)) == len(indices)
  forward: with_rows(x, indices, updates)
  vjp:
    x: with_rows(g, indices, np.zeros(updates.shape))
    updates: g[indices]

complex: [x, updates]

calls:
  tensorflow: tf.tensor_scatter_nd_update(x, indices[:, None], updates)
  jax: {name: at.set, native: jax.Array.at, call: "x.at[indices].set(updates)"}
  torch:
    - torch.index_copy(x, 0, indices.long(), updates)
    - torch.index_put(x, (indices,), updates)
    - torch.scatter(x, 0, for_each_element(indices, updates), updates)
  paddle:
    - paddle.scatter(x, indices, updates)
    - paddle.index_put(x, (indices,), updates)
    - paddle.put_along_axis(x, for_each_element(indices, updates), updates, 0)

aliases:
  tensorflow:
    - tf.keras.ops.scatter_update(x, indices[:, None], updates)
    - tf.dynamic_stitch([tf.range(tf.shape(x)[0]), tf.cast(indices, tf.int32)], [x, updates])
    - name: tf.raw_ops.TensorListScatterIntoExistingList
      call: >-
        stacked(tf.raw_ops.TensorListScatterIntoExistingList(input_handle=tf.raw_ops.TensorListFromTensor(tensor=x,
        element_shape=x.shape[1:]), tensor=updates, indices=tf.cast(indices, tf.int32)), x)
      when: len(x) < 99
  jax: lax.scatter(x, indices[:, None], updates, into_rows(x))

examples:
  - args: {x: [1, 2, 3], indices: [2], updates: [9]}
    out: [1, 2, 9]
    cotangent: [5, 7, 8]
    grads: {x: [5, 7, 0], updates: [8]}

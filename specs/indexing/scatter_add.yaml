op: scatter_add(x, indices, updates)
doc: x with updates added to some rows.

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1, large=False)
  x: floats(shape)
  count: one_of(3, 1, 6, 0, 2, 600)
  indices: positions((count,), below=shape[0])
  updates: floats((count, *shape[1:]))

reference:
  valid: scatters(x, indices, updates)
  forward: segment_reduce("sum", *scattered(x, indices, updates))
  vjp:
    x: segment_vjp("sum", g, *scattered(x, indices, updates))[:len(x)]
    updates: segment_vjp("sum", g, *scattered(x, indices, updates))[len(x):]

complex: [x, updates]

calls:
  tensorflow: tf.tensor_scatter_nd_add(x, indices[:, None], updates)
  jax: {name: at.add, native: jax.Array.at, call: "x.at[indices].add(updates)"}
  torch:
    - torch.index_add(x, 0, indices, updates)
    - torch.scatter_add(x, 0, for_each_element(indices, updates), updates)
    - torch.index_put(x, (indices,), updates, accumulate=True)
  paddle:
    - paddle.index_add(x, indices, 0, updates)
    - paddle.scatter_nd_add(x, indices[:, None], updates)
    - paddle.put_along_axis(x, for_each_element(indices, updates), updates, 0, "add")

aliases:
  tensorflow:
    - tf.tensor_scatter_nd_sub(x, indices[:, None], -updates)
    - tf.raw_ops.ScatterNdNonAliasingAdd(input=x, indices=indices[:, None], updates=updates)
  jax:
    - lax.scatter_add(x, indices[:, None], updates, into_rows(x))
    - lax.scatter_sub(x, indices[:, None], -updates, into_rows(x))

examples:
  - args: {x: [2, 3], indices: [1, 1], updates: [4, 0.5]}
    out: [2, 7.5]
    cotangent: [5, 7]
    grads: {x: [5, 7], updates: [7, 7]}

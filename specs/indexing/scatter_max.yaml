op: scatter_max(x, indices, updates)
doc: x with some rows raised to updates. Ties share the gradient equally.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1, large=False)
  x: floats(shape)
  count: one_of(3, 1, 6, 0, 2)
  indices: positions((count,), below=shape[0])
  updates: floats((count, *shape[1:]))

reference:
  valid: scatters(x, indices, updates)
  forward: segment_reduce("max", *scattered(x, indices, updates))
  vjp:
    x: segment_vjp("max", g, *scattered(x, indices, updates))[:len(x)]
    updates: segment_vjp("max", g, *scattered(x, indices, updates))[len(x):]

calls:
  tensorflow: tf.tensor_scatter_nd_max(x, indices[:, None], updates)
  jax: {name: at.max, native: jax.Array.at, call: "x.at[indices].max(updates)"}
  torch:
    - torch.scatter_reduce(x, 0, for_each_element(indices, updates), updates, "amax")
    - torch.index_reduce(x, 0, indices, updates, "amax")
  paddle: paddle.put_along_axis(x, for_each_element(indices, updates), updates, 0, "amax")

aliases:
  jax: lax.scatter_max(x, indices[:, None], updates, into_rows(x))

examples:
  - args: {x: [2, 3], indices: [1, 1], updates: [4, 0.5]}
    out: [2, 4]
    cotangent: [5, 7]
    grads: {x: [5, 0], updates: [7, 0]}

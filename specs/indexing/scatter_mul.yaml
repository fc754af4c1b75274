op: scatter_mul(x, indices, updates)
doc: x with some rows multiplied by updates. It is smooth at zeros.

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1, large=False)
  x: floats(shape)
  count: one_of(3, 1, 6, 0, 2)
  indices: positions((count,), below=shape[0])
  updates: floats((count, *shape[1:]))

reference:
  valid: scatters(x, indices, updates)
  forward: segment_reduce("prod", *scattered(x, indices, updates))
  intermediates: segment_products(*scattered(x, indices, updates))
  vjp:
    x: segment_vjp("prod", g, *scattered(x, indices, updates))[:len(x)]
    updates: segment_vjp("prod", g, *scattered(x, indices, updates))[len(x):]

calls:
  jax: {name: at.multiply, native: jax.Array.at, call: "x.at[indices].multiply(updates)"}
  torch:
    - torch.scatter_reduce(x, 0, for_each_element(indices, updates), updates, "prod")
    - torch.index_reduce(x, 0, indices, updates, "prod")
  paddle: paddle.put_along_axis(x, for_each_element(indices, updates), updates, 0, "mul")

aliases:
  jax: lax.scatter_mul(x, indices[:, None], updates, into_rows(x))

limits:
  - targets: ["torch.*"]
    message: Double backward is unsupported for (src|source) when >1 zeros
    reason: PyTorch refuses a second derivative where several zeros meet

examples:
  - args: {x: [2, 3], indices: [1, 1], updates: [4, 0.5]}
    out: [2, 6]
    cotangent: [5, 7]
    grads: {x: [5, 14], updates: [10.5, 84]}

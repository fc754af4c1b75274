op: dynamic_update_slice(x, update, start, axis=0)
doc: x with a run of slices replaced, from a start that is known only at run time.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  axis: axis_of(shape)
  size: integers(1, min(shape[axis], 4))
  update: floats(resized(shape, axis, size))
  start: positions((), below=shape[axis] - size + 1, dtypes=["int32"])

reference:
  valid: not start.ndim and 0 <= start <= x.shape[axis] - update.shape[axis]
  forward: overwritten(x, update, start, axis)
  vjp:
    x: overwritten(g, np.zeros(update.shape), start, axis)
    update: np.take(g, start + np.arange(update.shape[axis]), axis)

calls:
  jax: lax.dynamic_update_slice_in_dim(x, update, start, axis % x.ndim)

aliases:
  jax:
    - lax.dynamic_update_slice(x, update, [start * (at == axis % x.ndim) for at in range(x.ndim)])
    - call: lax.dynamic_update_index_in_dim(x, update, start, axis % x.ndim)
      when: update.shape[axis] == 1

examples:
  - args: {x: [1, 2, 3], update: [9], start: 1}
    out: [1, 9, 3]
    cotangent: [5, 7, 8]
    grads: {x: [5, 0, 8], update: [7]}

op: gather(params, indices, axis=0, batch_dims=0)
doc: Slices along one axis, by index. A slice that is read several times gets the sum.
exact: true
effort: 6

draw:
  shape: shapes(min_rank=1, max_rank=5)
  params: floats(shape)
  axis: axis_of(shape)
  batch: integers(0, min(axis % len(shape), 3))
  rest: index_shapes(shape, max_rank=3 - batch) if shape[axis] else (0,)
  indices: positions(shape[:batch] + rest, below=shape[axis], dtypes=("int32", "int64", "int16"))
  batch_dims: one_of(batch, batch, -len(rest) or batch)

reference:
  valid: in_range(indices, params.shape[axis])
  size: gather_size(params, indices, axis, batch_dims)
  forward: read_at(params, gather_sources(params.shape, indices, axis, batch_dims))
  vjp:
    params: add_at(g, params, gather_sources(params.shape, indices, axis, batch_dims))

complex: params

calls:
  tensorflow:
    - call: tf.gather(params, indices, axis=axis, batch_dims=batch_dims)
      tensors: [axis]
    - call: tf.raw_ops.GatherV2(params=params, indices=indices, axis=axis, batch_dims=batch_dims)
      tensors: [axis]
  jax:
    - call: jnp.take(params, indices, axis)
      when: batch_dims == 0
    - name: vmap of jnp.take
      native: jnp.take
      call: batched_take(params, indices, axis, batch_dims)
      when: batch_dims != 0
  torch:
    - name: torch.gather
      call: batched_gather(params, indices, axis, batch_dims)
    - call: torch.index_select(params, axis, indices)
      when: batch_dims == 0 and indices.ndim == 1 and indices.dtype != np.int16
  paddle:
    - call: paddle.gather(params, indices, axis)
      when: batch_dims == 0 and indices.ndim <= 1 and indices.dtype != np.int16
    - name: paddle.take_along_axis
      call: batched_gather(params, indices, axis, batch_dims)

aliases:
  tensorflow:
    call: tf.raw_ops.Gather(params=params, indices=indices)
    when: axis == batch_dims == 0 and indices.dtype != np.int16
  jax:
    call: lax.index_take(params, (indices,), (0,))
    when: axis == batch_dims == 0 and indices.ndim == 1

conventions:
  - name: a negative index counts from the end
    framework: jax
    source: https://docs.jax.dev/en/latest/_autosummary/jax.numpy.take.html
    valid: in_range(indices, params.shape[axis], from_end=True)

examples:
  - args: {params: [10, 20, 30], indices: [2, 0, 2]}
    out: [30, 10, 30]
    cotangent: [1, 2, 4]
    grads: {params: [2, 0, 5]}
  - args: {params: [[1, 2, 3], [4, 5, 6]], indices: [[0, 0], [2, 1]], axis: 1, batch_dims: 1}
    out: [[1, 1], [6, 5]]
    cotangent: [[1, 2], [3, 4]]
    grads: {params: [[3, 0, 0], [0, 4, 3]]}

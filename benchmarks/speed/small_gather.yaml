op: small_gather(params, indices, axis=0, batch_dims=0)
extends: gather
draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  params: floats(shape, finite=True)
  batch: 0
  rest: (integers(2, 5),)
  indices: positions(rest, below=shape[axis], dtypes=["int64"], in_range=True)
  batch_dims: batch
  within: code("out")
calls:
  tensorflow: tf.gather(params, indices, axis=axis)
  jax: jnp.take(params, indices, axis)
  torch: torch.index_select(params, axis, indices)
examples: []

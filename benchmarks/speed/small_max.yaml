op: small_max(x, axis=None, keepdims=False)
extends: reduce_max
draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape, finite=True)  # the frameworks' checkers cannot take a NaN
  within: code("out")
calls:
  tensorflow: tf.reduce_max(x, axis, keepdims)
  jax: jnp.max(x, axis, keepdims=keepdims)
  torch: torch.amax(x, axis, keepdims)

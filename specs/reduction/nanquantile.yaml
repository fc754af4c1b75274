op: nanquantile(x, q, axis=-1)
doc: A quantile of the values that are not NaN, by linear interpolation.
skips_nan: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=2, large=False)
  x: floats(shape)
  axis: axis_of(shape)
  q: one_of(0.5, 0.25, 0.875, 0.0)

reference:
  valid: 0 <= q <= 1 and not np.isinf(x).any() and np.all(np.any(x == x, axis))
  forward: statistics.nan_quantile(x, q, axis)

calls:
  jax: jnp.nanquantile(x, q, axis)
  torch: torch.nanquantile(x, q, axis)

aliases:
  tensorflow:
    - tf.keras.ops.nanquantile(x, q, axis)
    - tf.keras.ops.nanpercentile(x, 100 * q, axis)
  jax: jnp.nanpercentile(x, 100 * q, axis)

examples:
  - args: {x: [1, .nan, 5], q: 0.25}
    out: 2

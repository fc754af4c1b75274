op: nanmedian(x, axis=-1)
doc: The median of the values that are not NaN.
skips_nan: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=2, large=False)
  x: floats(shape)
  axis: axis_of(shape)

reference:
  valid: not np.isinf(x).any() and np.all(np.any(x == x, axis))
  forward: statistics.nan_quantile(x, 0.5, axis)

calls:
  jax: jnp.nanmedian(x, axis)
  torch: torch.nanmedian(x, axis).values

aliases:
  tensorflow: tf.keras.ops.nanmedian(x, axis)

conventions:
  - name: the lower of the two middle values
    situation: an even count
    otherwise: the mean of the two middle values
    framework: torch
    source: https://docs.pytorch.org/docs/stable/generated/torch.nanmedian.html
    forward: statistics.nan_quantile(x, 0.5, axis, lower=True)

examples:
  - args: {x: [1, .nan, 5, 4]}
    out: 4

op: interpolate_line(x, values)
doc: The broken line through the values at 0, 1, 2 and so on, which is flat beyond its ends.

draw:
  values: floats((integers(2, 5),), -100, 100, finite=True)
  x: floats((integers(1, 4),), -1, 5, edges=(1, 2), finite=True, least=0.01)

reference:
  valid: values.ndim == 1 and values.size > 1
  forward: sequences.broken_line(x, values)
  # A weighted sum of the two ends has a slope of one less the other.
  cancels: np.abs(values).max() if order == 1 else 2

calls:
  jax: jnp.interp(x, jnp.arange(len(values), dtype=x.dtype), values)

aliases:
  jax: jax.scipy.ndimage.map_coordinates(values, [x], 1, "nearest")

examples:
  - args: {x: [0.5, 7], values: [2, 4, 1]}
    out: [3, 1]

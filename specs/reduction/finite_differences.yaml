op: finite_differences(x, spacing=1.0, axis=-1)
doc: Central differences, and one-sided ones at the two ends.

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=2)
  x: floats(shape)
  spacing: one_of(1.0, 0.25, 3.0)
  axis: axis_of(shape)

reference:
  valid: x.shape[axis] > 1
  forward: statistics.slopes(x, spacing, axis)

complex: x

calls:
  jax: jnp.gradient(x, spacing, axis=axis)
  torch: torch.gradient(x, spacing=spacing, dim=axis)[0]

examples:
  - args: {x: [1, 3, 7]}
    out: [2, 3, 4]

op: nanmax(x, axis=-1, smallest=False)
doc: The largest or smallest of what is not NaN along an axis.
exact: true
skips_nan: true

draw:
  shape: shapes(min_rank=1, min_size=2)
  x: floats(shape)
  axis: axis_of(shape)
  smallest: one_of(False, True)

reference:
  valid: np.all(np.sum(x == x, axis))
  forward: (np.min if smallest else np.max)(np.where(x == x, x, inf if smallest else -inf), axis)

calls:
  tensorflow:
    - call: tf.keras.ops.nanmax(x, axis)
      when: not smallest
    - call: tf.keras.ops.nanmin(x, axis)
      when: smallest
  jax:
    - call: jnp.nanmax(x, axis)
      when: not smallest
    - call: jnp.nanmin(x, axis)
      when: smallest

examples:
  - args: {x: [1, .nan, 4]}
    out: 4

op: nanvar(x, axis=-1, root=False)
doc: The variance of what is not NaN along an axis, or its root.
skips_nan: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=2, large=False)
  x: floats(shape, -8, 8, least=0.01)
  axis: axis_of(shape)
  root: one_of(False, True)

reference:
  valid: np.all(np.sum(x == x, axis))
  forward: (np.sqrt if root else np.positive)(statistics.masked_variance(x, x == x, axis, False))
  cancels: root * statistics.masked_spread_terms(x, x == x, axis, order, dtype_eps)

calls:
  tensorflow:
    - call: tf.keras.ops.nanvar(x, axis)
      when: not root
    - call: tf.keras.ops.nanstd(x, axis)
      when: root
  jax:
    - call: jnp.nanvar(x, axis)
      when: not root
    - call: jnp.nanstd(x, axis)
      when: root

examples:
  - args: {x: [2, .nan, 4]}
    out: 1

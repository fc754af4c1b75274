op: correlation(x)
doc: Of the rows. Frameworks clip it to ±1, so rows that are nearly in proportion are not valid.

draw:
  x: floats((integers(2, 3), integers(3, 5)), finite=True)

reference:
  valid: >-
    x.ndim == 2 and len(x) > 1 and np.all(np.abs(statistics.correlation(x) - np.eye(len(x))) < 0.97)
  forward: statistics.correlation(x) * (1 - np.eye(len(x)))
  # It is defined by squares.
  intermediates: np.concatenate([normalisation.summed_squares(x), np.var(x, 1, keepdims=True)], 1)
  cancels: (x.shape[1] * np.var(x, 1)) ** (-order / 2)  # as the two triangles' cotangents do

calls:
  jax:
    name: jnp.corrcoef
    call: jnp.corrcoef(x) * (1 - jnp.eye(len(x), dtype=x.dtype))
  torch:
    name: torch.corrcoef
    call: torch.corrcoef(x) * (1 - torch.eye(x.shape[0], dtype=x.dtype, device=x.device))

aliases:
  tensorflow:
    name: tf.keras.ops.corrcoef
    call: tf.keras.ops.corrcoef(x) * (1 - tf.eye(x.shape[0], dtype=x.dtype))

examples:
  - args: {x: [[1, 0, -1], [1, -1, 0]]}
    out: [[0, 0.5], [0.5, 0]]

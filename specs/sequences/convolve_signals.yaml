op: convolve_signals(x, y, mode="full", flip=True)
doc: The convolution of two signals of one or two dimensions, or without the flip their correlation.

draw:
  rank: one_of(1, 2)
  x: floats([integers(3, 5) for _ in range(rank)], -8, 8, finite=True, least=0.01)
  y: floats([integers(1, 3) for _ in range(rank)], -8, 8, finite=True, least=0.01)
  mode: one_of("full", "valid", "full")
  flip: one_of(True, True, False, False)

reference:
  valid: x.ndim == y.ndim > 0 and y.size and np.all(np.greater_equal(x.shape, y.shape))
  forward: sequences.correlated(x, np.flip(y) if flip else y, mode)

calls:
  tensorflow:
    call: tf.keras.ops.correlate(x, y, mode)
    when: x.ndim == 1 and not flip
  jax:
    - call: jax.scipy.signal.convolve(x, y, mode)
      when: flip
    - call: jax.scipy.signal.correlate(x, y, mode)
      when: not flip

aliases:
  jax:
    - call: jnp.convolve(x, y, mode)
      when: x.ndim == 1 and flip
    - call: jnp.correlate(x, y, mode)
      when: x.ndim == 1 and not flip
    - call: jnp.polymul(x, y)
      when: x.ndim == 1 and flip and mode == "full"
    - call: jax.scipy.signal.convolve2d(x, y, mode)
      when: x.ndim == 2 and flip
    - call: jax.scipy.signal.correlate2d(x, y, mode)
      when: x.ndim == 2 and not flip
    - call: jax.scipy.linalg.convolution_matrix(y, len(x), mode) @ x
      when: x.ndim == 1 and flip

examples:
  - args: {x: [1, 2, 3], y: [1, 10]}
    out: [1, 12, 23, 30]

op: fftshift(x, axes=None, inverse=False)
doc: Rolls the frequency zero to the middle, or back.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  axes: axes(shape)
  inverse: one_of(False, True)

reference:
  valid: x.ndim
  forward: move(x, (np.fft.ifftshift if inverse else np.fft.fftshift)(numbered(x), axes))

complex: x

calls:
  tensorflow:
    - call: tf.signal.fftshift(x, axes)
      when: not inverse and axes != ()
    - call: tf.signal.ifftshift(x, axes)
      when: inverse and axes != ()
  jax:
    - call: jnp.fft.fftshift(x, axes)
      when: not inverse
    - call: jnp.fft.ifftshift(x, axes)
      when: inverse
  torch:
    - call: torch.fft.fftshift(x, axes)
      when: not inverse
    - call: torch.fft.ifftshift(x, axes)
      when: inverse

examples:
  - args: {x: [1, 2, 3]}
    out: [3, 1, 2]

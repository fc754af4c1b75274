op: irfft(x, n=None, axis=-1, norm="backward")
doc: >-
  The real signal whose Fourier transform begins with x, along one axis that is cut or filled up to
  n points.

draw:
  x: floats((*one_of((), (2,), (3, 2)), one_of(4, 5, 8, 2, 17)), finite=True)
  axis: usually(-1, axis_of(x.shape))
  n: one_of(None, 4, None, 7)
  norm: usually("backward", one_of("ortho", "forward"))

reference:
  valid: x.ndim and x.shape[axis] > 1
  forward: fourier.from_half(x, (n,), (axis,), norm, True)

complex:
  tensors: x
  only: true

calls:
  tensorflow:
    call: tf.signal.irfft(x, n and [n])
    when: (axis, norm) == (-1, "backward")
  jax: jnp.fft.irfft(x, n, axis, norm)
  torch: torch.fft.irfft(x, n, axis, norm)
  paddle: paddle.fft.irfft(x, n, axis, norm)

aliases:
  tensorflow:
    call: tf.keras.ops.irfft((tf.math.real(x), tf.math.imag(x)), n)
    when: (axis, norm) == (-1, "backward")

examples:
  - program: irfft(complex(a, b))
    args: {a: [10, -2, -2], b: [0, 2, 0]}
    out: [1, 2, 3, 4]

op: fft(x, n=None, axis=-1, norm="backward")
doc: The discrete Fourier transform, along one axis that is cut or filled up to n points.

draw:
  x: floats((*one_of((), (2,), (3, 2)), one_of(4, 5, 8, 2, 17)), finite=True)
  axis: usually(-1, axis_of(x.shape))
  n: one_of(None, 4, None, 7)
  norm: usually("backward", one_of("ortho", "forward"))

reference:
  valid: x.ndim and x.shape[axis] > 1
  forward: fourier.transform(x, (n,), (axis,), norm, False)

complex: x

calls:
  tensorflow:
    call: tf.signal.fft(x)
    when: x.dtype.kind == "c" and (n, axis, norm) == (None, -1, "backward")
  jax: jnp.fft.fft(x, n, axis, norm)
  torch: torch.fft.fft(x, n, axis, norm)
  paddle: paddle.fft.fft(x, n, axis, norm)

aliases:
  tensorflow:
    name: tf.keras.ops.fft
    call: tf.complex(*tf.keras.ops.fft((tf.math.real(x), tf.math.imag(x))))
    when: (n, axis, norm) == (None, -1, "backward")
  jax:
    call: lax.fft(x, lax.FftType.FFT, x.shape[-1:])
    when: (n, axis, norm) == (None, -1, "backward")

limits:
  - dtypes: [float16, bfloat16]
    reason: complex numbers are checked as complex64 and complex128
    source: docs/complex.md

examples:
  - args: {x: [1, 2, 3, 4]}
    out: [[10, -2, -2, -2], [0, 2, 0, -2]]

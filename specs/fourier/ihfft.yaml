op: ihfft(x, n=None, axis=-1, norm="backward")
doc: >-
  The first half of the inverse Fourier transform of a real signal, along one axis that is cut or
  filled up to n points.

draw:
  x: floats((*one_of((), (2,), (3, 2)), one_of(4, 5, 8, 2, 17)), finite=True)
  axis: usually(-1, axis_of(x.shape))
  n: one_of(None, 4, None, 7)
  norm: usually("backward", one_of("ortho", "forward"))

reference:
  valid: x.ndim and x.shape[axis] > 1
  forward: fourier.transform(x, (n,), (axis,), norm, True, half=True)

calls:
  jax: jnp.fft.ihfft(x, n, axis, norm)
  torch: torch.fft.ihfft(x, n, axis, norm)
  paddle: paddle.fft.ihfft(x, n, axis, norm)

limits:
  - dtypes: [float16, bfloat16]
    reason: complex numbers are checked as complex64 and complex128
    source: docs/complex.md

examples:
  - args: {x: [4, 8, 12, 16]}
    out: [[10, -2, -2], [0, -2, 0]]

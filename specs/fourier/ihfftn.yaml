op: ihfftn(x, axes, s=None, norm="backward")
doc: >-
  The first half of the inverse Fourier transform of a real signal, along several axes that are cut
  or filled up to the sizes s.

draw:
  x: floats(one_of((3, 4), (2, 3, 5), (4, 2, 3)), finite=True)
  axes: usually((-2, -1), permutations(x.ndim))
  s: one_of(None, (3, 4, 5)[:len(axes)])
  norm: one_of("backward", "ortho", "forward")

reference:
  valid: >-
    isinstance(axes, tuple) and len({axis % x.ndim for axis in axes}) == len(axes) and
    x.shape[axes[-1]] > 1
  forward: fourier.transform(x, s, axes, norm, True, half=True)

calls:
  torch:
    - torch.fft.ihfftn(x, s, axes, norm)
    - call: torch.fft.ihfft2(x, s, axes, norm)
      when: len(axes) == 2

limits:
  - dtypes: [float16, bfloat16]
    reason: complex numbers are checked as complex64 and complex128
    source: docs/complex.md

examples:
  - args: {x: [4, 8, 12, 16], axes: [0]}
    out: [[10, -2, -2], [0, -2, 0]]

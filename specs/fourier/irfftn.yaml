op: irfftn(x, axes, s=None, norm="backward")
doc: >-
  The real signal whose Fourier transform begins with x, along several axes that are cut or filled
  up to the sizes s.

draw:
  x: floats(one_of((3, 4), (2, 3, 5), (4, 2, 3)), finite=True)
  axes: usually((-2, -1), permutations(x.ndim))
  s: one_of(None, (3, 4, 5)[:len(axes)])
  norm: one_of("backward", "ortho", "forward")

reference:
  valid: >-
    isinstance(axes, tuple) and len({axis % x.ndim for axis in axes}) == len(axes) and
    x.shape[axes[-1]] > 1
  forward: fourier.from_half(x, s, axes, norm, True)

complex:
  tensors: x
  only: true

calls:
  tensorflow:
    call: tf.signal.irfft2d(x, s)
    when: (axes, norm) == ((-2, -1), "backward")
  jax: jnp.fft.irfftn(x, s, axes, norm)
  torch:
    - torch.fft.irfftn(x, s, axes, norm)
    - call: torch.fft.irfft2(x, s, axes, norm)
      when: len(axes) == 2

aliases:
  jax:
    call: jnp.fft.irfft2(x, s, axes, norm)
    when: len(axes) == 2

examples:
  - program: irfftn(complex(a, b), axes=(0,))
    args: {a: [10, -2, -2], b: [0, 2, 0]}
    out: [1, 2, 3, 4]

op: fftn(x, axes, s=None, norm="backward")
doc: The discrete Fourier transform, along several axes that are cut or filled up to the sizes s.

draw:
  x: floats(one_of((3, 4), (2, 3, 5), (4, 2, 3)), finite=True)
  axes: usually((-2, -1), permutations(x.ndim))
  s: one_of(None, (3, 4, 5)[:len(axes)])
  norm: one_of("backward", "ortho", "forward")

reference:
  valid: >-
    isinstance(axes, tuple) and len({axis % x.ndim for axis in axes}) == len(axes) and
    x.shape[axes[-1]] > 1
  forward: fourier.transform(x, s, axes, norm, False)

complex: x

calls:
  tensorflow:
    call: tf.signal.fft2d(tf.complex(tf.math.real(x), tf.math.imag(x)))
    when: (axes, s, norm) == ((-2, -1), None, "backward")
  jax: jnp.fft.fftn(x, s, axes, norm)
  torch:
    - torch.fft.fftn(x, s, axes, norm)
    - call: torch.fft.fft2(x, s, axes, norm)
      when: len(axes) == 2

aliases:
  tensorflow:
    - name: tf.keras.ops.fft2
      call: tf.complex(*tf.keras.ops.fft2((tf.math.real(x), tf.math.imag(x))))
      when: (axes, s, norm) == ((-2, -1), None, "backward")
    - call: tf.signal.fft3d(tf.complex(tf.math.real(x), tf.math.imag(x)))
      when: (len(axes), s, norm) == (3, None, "backward")
  jax:
    call: jnp.fft.fft2(x, s, axes, norm)
    when: len(axes) == 2

limits:
  - dtypes: [float16, bfloat16]
    reason: complex numbers are checked as complex64 and complex128
    source: docs/complex.md

examples:
  - args: {x: [1, 2, 3, 4], axes: [0]}
    out: [[10, -2, -2, -2], [0, 2, 0, -2]]

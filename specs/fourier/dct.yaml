op: dct(x, inverse=False)
doc: The orthonormal cosine transform of type 2 along the last axis, or its inverse.
normwise: true

draw:
  x: floats((*one_of((), (2,)), one_of(4, 5, 8, 2)), finite=True)
  inverse: one_of(False, True)

reference:
  valid: x.ndim and x.size
  forward: fourier.cosines(x, inverse)

calls:
  tensorflow:
    - call: tf.signal.dct(x, norm="ortho")
      when: not inverse
    - call: tf.signal.idct(x, norm="ortho")
      when: inverse
  jax:
    - call: jax.scipy.fft.dct(x, norm="ortho").astype(x.dtype)
      when: not inverse
    - call: jax.scipy.fft.idct(x, norm="ortho").astype(x.dtype)
      when: inverse

aliases:
  jax:
    - call: jax.scipy.fft.dctn(x, axes=[-1], norm="ortho").astype(x.dtype)
      when: not inverse
    - call: jax.scipy.fft.idctn(x, axes=[-1], norm="ortho").astype(x.dtype)
      when: inverse

examples:
  - args: {x: [1, 2, 4]}
    out: [4.041451884, -2.121320344, 0.4082482905]

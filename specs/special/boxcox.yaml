op: boxcox(x, exponent, shift=0)
doc: The Box-Cox transform of x plus a shift, which is the logarithm where the exponent is zero.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape, 0.25, 8, finite=True)
  exponent: floats(broadcastable(shape), -2, 2, finite=True, least=0.25)
  shift: one_of(0, 1)

reference:
  forward: probability.box_cox(np.log1p(x) if shift else np.log(x), exponent)

calls:
  jax:
    - call: jax.scipy.special.boxcox(x, exponent)
      when: shift == 0
    - call: jax.scipy.special.boxcox1p(x, exponent)
      when: shift == 1

examples:
  - args: {x: [3, 3], exponent: [2, 0]}
    out: [4, 1.098612289]

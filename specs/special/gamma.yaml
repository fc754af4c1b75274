op: gamma(x, shift=0)
doc: >-
  The gamma function of x plus a shift, for x from -4 to 20. With a shift of 1 it is the factorial.
elementwise: true

draw:
  shift: one_of(0, 1)
  x: floats(shapes(), low=0 if shift else -4, high=20, finite=True, least=0.001)

reference:
  forward: special.gamma(x + shift)

calls:
  jax:
    - call: jax.scipy.special.gamma(x)
      when: shift == 0
    - call: jax.scipy.special.factorial(x)
      when: shift == 1

examples:
  - args: {x: [4, 0.5]}
    out: [6, 1.772453851]

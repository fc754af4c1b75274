op: betaln(x, y)
doc: The logarithm of the beta function, for arguments from 0.01 to 100.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape, low=0.01, high=100, edges=(1, 2, 8), finite=True)
  y: floats(shape, low=0.01, high=100, edges=(1, 2, 8), finite=True)

reference:
  forward: betaln(x, y)
  vjp:
    x: -g * digamma_rise(x, y)
    y: -g * digamma_rise(y, x)

calls:
  jax: jax.scipy.special.betaln(x, y)

examples:
  - args: {x: [2], y: [3]}
    out: [-2.48490665]

op: rel_entr(x, y, shifted=False)
doc: x log(x / y), for arguments from 0.001 to 1000. Shifted, it has y - x added.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape, 0.001, 1000, finite=True)
  y: floats(broadcastable(shape), 0.001, 1000, finite=True)
  shifted: one_of(False, True)

reference:
  forward: probability.relative_entropy(x, y) + (y - x if shifted else 0.0)

calls:
  jax:
    - call: jax.scipy.special.rel_entr(x, y)
      when: not shifted
    - call: jax.scipy.special.kl_div(x, y)
      when: shifted

examples:
  - args: {x: [2], y: [1]}
    out: [1.386294361]

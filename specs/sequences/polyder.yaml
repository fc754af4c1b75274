op: polyder(coefficients, order=1)
doc: The coefficients of a polynomial's derivative, or for order -1 of its integral from zero.

draw:
  coefficients: floats((integers(3, 6),))
  order: one_of(1, -1, 2)

reference:
  forward: sequences.differentiated(coefficients, order)

calls:
  jax:
    - call: jnp.polyder(coefficients, order)
      when: order > 0
    - call: jnp.polyint(coefficients)
      when: order == -1

examples:
  - args: {coefficients: [2, 3, 1]}
    out: [4, 3]

op: multi_dot(a, b, c)
doc: The product of three matrices, in the cheaper order.

draw:
  a: floats((integers(1, 4), integers(1, 4)), finite=True)
  b: floats((a.shape[1], integers(1, 4)), finite=True)
  c: floats((b.shape[1], integers(1, 4)), finite=True)

reference:
  forward: a @ b @ c
  intermediates: layers.either_product(a, b, c)

complex: [a, b, c]

calls:
  jax:
    call: jnp.linalg.multi_dot([a, b, c])
    when: a.ndim == b.ndim == c.ndim == 2
  torch:
    call: torch.linalg.multi_dot([a, b, c])
    when: a.ndim == b.ndim == c.ndim == 2
  paddle:
    call: paddle.linalg.multi_dot([a, b, c])
    when: a.ndim == b.ndim == c.ndim == 2

examples:
  - args: {a: [[2]], b: [[3, 1]], c: [[4], [5]]}
    out: [[34]]

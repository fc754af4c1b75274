op: identity(x)
doc: A copy or an alias.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: x
  vjp:
    x: g

complex: x

calls:
  tensorflow: tf.identity(x)
  jax: jnp.positive(x)
  torch:
    - torch.clone(x)
    - x.contiguous()
    - torch.alias_copy(x)
    - torch.positive(x)
    - torch.resolve_conj(x)
    - torch.resolve_neg(x)
  paddle: paddle.assign(x)

examples:
  - args: {x: [1, -2]}
    out: [1, -2]

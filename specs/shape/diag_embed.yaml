op: diag_embed(x, offset=0)
doc: Matrices with the last axis on a diagonal.
exact: true

draw:
  x: floats(shapes(min_rank=1, max_rank=3, min_size=1, large=False))
  offset: one_of(0, 1, -2)

reference:
  forward: arrange.on_a_diagonal(x, offset)

complex: x

calls:
  tensorflow: tf.linalg.diag(x, k=offset)
  jax:
    call: jnp.diagflat(x, offset)
    when: x.ndim == 1
  torch:
    - torch.diag_embed(x, offset)
    - call: torch.diagflat(x, offset)
      when: x.ndim == 1
  paddle: paddle.diag_embed(x, offset)

aliases:
  tensorflow:
    - call: tf.keras.ops.diagflat(x, offset)
      when: x.ndim == 1
    - call: tf.experimental.numpy.diagflat(x, offset)
      when: x.ndim == 1

examples:
  - args: {x: [1, 2]}
    out: [[1, 0], [0, 2]]

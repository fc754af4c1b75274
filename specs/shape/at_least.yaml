op: at_least(x, rank)
doc: With axes of size 1 added as NumPy adds them, up to a rank of 1, 2 or 3.
exact: true

draw:
  x: floats(shapes(max_rank=3, large=False))
  rank: one_of(1, 2, 3)

reference:
  valid: rank in (1, 2, 3)
  forward: move(x, getattr(np, f"atleast_{rank}d")(numbered(x)))

complex: x

calls:
  jax:
    - call: jnp.atleast_1d(x)
      when: rank == 1
    - call: jnp.atleast_2d(x)
      when: rank == 2
    - call: jnp.atleast_3d(x)
      when: rank == 3
  torch:
    - call: torch.atleast_1d(x)
      when: rank == 1
    - call: torch.atleast_2d(x)
      when: rank == 2
    - call: torch.atleast_3d(x)
      when: rank == 3

aliases:
  tensorflow:
    - call: tf.experimental.numpy.atleast_1d(x)
      when: rank == 1
    - call: tf.experimental.numpy.atleast_2d(x)
      when: rank == 2
    - call: tf.experimental.numpy.atleast_3d(x)
      when: rank == 3

examples:
  - args: {x: [1, 2], rank: 3}
    out: [[[1], [2]]]

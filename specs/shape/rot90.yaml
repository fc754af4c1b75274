op: rot90(x, k=1, axes=(0, 1))
doc: Turns by quarters, from the first axis towards the second.
exact: true

draw:
  shape: shapes(min_rank=2, max_rank=4, large=False)
  x: floats(shape)
  k: one_of(1, 2, 3, -1, 0)
  axes: permutations(len(shape))[:2]

reference:
  valid: isinstance(axes, tuple) and len(axes) == 2
  forward: move(x, np.rot90(numbered(x), k, axes))

complex: x

calls:
  jax: jnp.rot90(x, k, axes)
  torch: torch.rot90(x, k, axes)

aliases:
  tensorflow:
    - tf.experimental.numpy.rot90(x, k, axes)
    - tf.keras.ops.rot90(x, k, axes)

examples:
  - args: {x: [[1, 2], [3, 4]]}
    out: [[2, 4], [1, 3]]

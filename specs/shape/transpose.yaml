op: transpose(x, axes)
doc: The axes in another order.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  back: one_of(0, 0, len(shape))
  axes: tuple(axis - back for axis in permutations(len(shape)))

reference:
  valid: isinstance(axes, tuple)
  forward: np.transpose(x, axes)
  vjp:
    x: move_back(g, x, np.transpose(numbered(x), axes))

complex: x

calls:
  tensorflow: {call: "tf.transpose(x, axes)", tensors: [axes]}
  jax: jnp.transpose(x, axes)
  torch:
    - torch.permute(x, axes)
    - torch.permute_copy(x, axes)
  paddle: paddle.transpose(x, axes)

aliases:
  tensorflow:
    - tf.keras.ops.transpose(x, axes)
    - tf.experimental.numpy.transpose(x, axes)
    - >-
      tf.keras.ops.rearrange(x, " ".join([*"abcdef"[:len(axes)], "->", *("abcdef"[:len(axes)][at]
      for at in axes)]))
  jax:
    - jnp.permute_dims(x, axes)
    - lax.transpose(x, positive_axes(x, axes))

examples:
  - args: {x: [[1, 2], [3, 4]], axes: [1, 0]}
    out: [[1, 3], [2, 4]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [[5, 7], [6, 8]]}

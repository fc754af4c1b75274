op: unstack(x, axis=0)
doc: The slices of x along an axis, as a tuple.
exact: true

draw:
  part: shapes(max_rank=3, min_size=1, large=False)
  axis: integers(0, len(part))
  x: floats((*part[:axis], integers(2, 3), *part[axis:]))
  within: one_of(code("out"), code("out[1]"), code("out[0] * out[1]"))

reference:
  forward: tuple(np.take(x, at, axis) for at in range(x.shape[axis]))
  vjp:
    x: np.stack(g, axis)

calls:
  tensorflow: tf.unstack(x, x.shape[axis], axis)
  jax: tuple(jnp.moveaxis(x, axis, 0))
  torch:
    - torch.unbind(x, axis)
    - torch.unbind_copy(x, axis)
  paddle: paddle.unstack(x, axis)

aliases:
  tensorflow: tf.keras.ops.unstack(x, x.shape[axis], axis)
  jax:
    - jnp.unstack(x, axis=axis)
    - lax.unstack(x, axis)

examples:
  - args: {x: [[1, 2], [3, 4]], axis: 1}
    out: [[1, 3], [2, 4]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [[5, 7], [6, 8]]}

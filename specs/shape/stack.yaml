op: stack(arrays, axis=0)
doc: Joins tensors of one shape along a new axis.
exact: true

draw:
  shape: shapes(max_rank=5)
  arrays: "[floats(shape) for _ in range(integers(1, 3))]"
  axis: axis_of((*shape, 1))

reference:
  forward: np.stack(arrays, axis)
  vjp:
    arrays: np.moveaxis(g, axis, 0)

complex: arrays

calls:
  tensorflow: tf.stack(arrays, axis)
  jax: jnp.stack(arrays, axis)
  torch: torch.stack(arrays, axis)
  paddle: paddle.stack(arrays, axis)

aliases:
  tensorflow:
    - tf.keras.ops.stack(arrays, axis)
    - tf.experimental.numpy.stack(arrays, axis)
  jax: lax.stack(arrays, axis)

examples:
  - program: stack([x, y, x], axis=1)
    args: {x: [1, 2], y: [3, 4]}
    cotangent: [[1, 2, 3], [4, 5, 6]]
    grads: {x: [4, 10], y: [2, 5]}

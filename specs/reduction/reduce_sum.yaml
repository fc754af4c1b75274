op: reduce_sum(x, axis=None, keepdims=False)
doc: The sum along some axes.

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)

reference:
  forward: np.sum(x, axis=axis, keepdims=keepdims)
  vjp:
    x: unreduce(g, x, axis)

complex: x

calls:
  tensorflow: {call: "tf.reduce_sum(x, axis, keepdims)", tensors: [axis]}
  jax: jnp.sum(x, axis, keepdims=keepdims)
  torch: torch.sum(x, axis, keepdims)
  paddle: paddle.sum(x, axis, keepdim=keepdims)

aliases:
  tensorflow:
    - tf.keras.ops.sum(x, axis, keepdims=keepdims)
    - tf.experimental.numpy.sum(x, axis, keepdims=keepdims)
  jax:
    - call: lax.reduce_sum(x, positive_axes(x, axis))
      when: not keepdims
    - call: jnp.apply_over_axes(jnp.sum, x, positive_axes(x, axis))
      when: keepdims

examples:
  - args: {x: [[1, 2], [3, 4]], axis: 0}
    out: [4, 6]
    cotangent: [5, 7]
    grads: {x: [[5, 7], [5, 7]]}

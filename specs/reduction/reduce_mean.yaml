op: reduce_mean(x, axis=None, keepdims=False)
doc: The mean along some axes.

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)

reference:
  valid: none_empty(x, axis)
  forward: np.mean(x, axis=axis, keepdims=keepdims)
  vjp:
    x: unreduce(g, x, axis) / count_along(x, axis)

complex: x

calls:
  tensorflow: {call: "tf.reduce_mean(x, axis, keepdims)", tensors: [axis]}
  jax: jnp.mean(x, axis, keepdims=keepdims)
  torch: torch.mean(x, axis, keepdims)
  paddle: paddle.mean(x, axis, keepdims)

aliases:
  tensorflow:
    - tf.keras.ops.mean(x, axis, keepdims=keepdims)
    - tf.experimental.numpy.mean(x, axis, keepdims=keepdims)
    - call: tf.nn.compute_average_loss(x)
      when: x.ndim == 1 and x.dtype.kind == "f" and not keepdims and axis != ()

examples:
  - args: {x: [[1, 2], [3, 6]], axis: 0}
    out: [2, 4]
    cotangent: [4, 7]
    grads: {x: [[2, 3.5], [2, 3.5]]}

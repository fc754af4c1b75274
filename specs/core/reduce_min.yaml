op: reduce_min(x, axis=None, keepdims=False)
doc: The smallest element along some axes. Ties share the gradient equally.
exact: true
effort: 6

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)

reference:
  valid: none_empty(x, axis)
  forward: np.min(x, axis=axis, keepdims=keepdims)
  vjp:
    x: split_ties(g, x, out, axis)

calls:
  tensorflow:
    call: tf.reduce_min(x, axis, keepdims)
    tensors: [axis]
  jax: jnp.min(x, axis, keepdims=keepdims)
  torch:
    - name: amin
      call: torch.amin(x, axis, keepdims)
    - name: min
      native: [torch.min, torch.Tensor.min]
      call: torch.min(x, axis, keepdims).values
      when: isinstance(axis, int)
    - name: min of all
      call: torch.min(x)
      when: axis is None and not keepdims
  paddle:
    - name: min
      call: paddle.min(x, axis, keepdims)
    - name: amin
      call: paddle.amin(x, axis, keepdims)

aliases:
  tensorflow:
    - tf.keras.ops.min(x, axis, keepdims=keepdims)
    - tf.keras.ops.amin(x, axis, keepdims=keepdims)
    - tf.experimental.numpy.min(x, axis, keepdims=keepdims)
    - tf.experimental.numpy.amin(x, axis, keepdims=keepdims)
  jax:
    - jnp.amin(x, axis, keepdims=keepdims)
    - call: lax.reduce_min(x, positive_axes(x, axis))
      when: not keepdims

examples:
  - args: {x: [[5, 5, 5], [1, 2, -3]], axis: 1}
    out: [5, -3]
    cotangent: [3, 7]
    grads: {x: [[1, 1, 1], [0, 0, 7]]}

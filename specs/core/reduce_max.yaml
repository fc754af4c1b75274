op: reduce_max(x, axis=None, keepdims=False)
doc: The largest element along some axes. Ties share the gradient equally.
exact: true
effort: 6
maskable: x

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)

reference:
  valid: none_empty(x, axis)
  forward: np.max(x, axis=axis, keepdims=keepdims)
  vjp:
    x: split_ties(g, x, out, axis)

calls:
  tensorflow:
    call: tf.reduce_max(x, axis, keepdims)
    tensors: [axis]
  jax: jnp.max(x, axis, keepdims=keepdims)
  torch:
    - name: amax
      call: torch.amax(x, axis, keepdims)
    - name: max
      native: [torch.max, torch.Tensor.max]
      call: torch.max(x, axis, keepdims).values
      when: isinstance(axis, int)
    - name: max of all
      call: torch.max(x)
      when: axis is None and not keepdims
  paddle:
    - name: max
      call: paddle.max(x, axis, keepdims)
    - name: amax
      call: paddle.amax(x, axis, keepdims)

aliases:
  tensorflow:
    - tf.keras.ops.max(x, axis, keepdims=keepdims)
    - tf.keras.ops.amax(x, axis, keepdims=keepdims)
    - tf.experimental.numpy.max(x, axis, keepdims=keepdims)
    - tf.experimental.numpy.amax(x, axis, keepdims=keepdims)
  jax:
    - jnp.amax(x, axis, keepdims=keepdims)
    - call: lax.reduce_max(x, positive_axes(x, axis))
      when: not keepdims
    - call: lax.reduce(x, np.array(-np.inf, x.dtype), lax.max, positive_axes(x, axis))
      when: not keepdims

examples:
  - args: {x: [[5, 5, 5], [1, 2, -3]], axis: 1}
    out: [5, 2]
    cotangent: [3, 7]
    grads: {x: [[1, 1, 1], [0, 7, 0]]}

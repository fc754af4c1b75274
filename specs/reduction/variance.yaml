op: variance(x, axis=None, keepdims=False, ddof=0)
doc: The mean squared deviation along some axes.

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)
  ddof: one_of(0, 1, 0)

reference:
  valid: ddof in (0, 1) and count_along(x, axis) > ddof
  forward: np.sum(deviations(x, axis) ** 2, axis, keepdims=keepdims) / (count_along(x, axis) - ddof)
  vjp:
    x: 2 * unreduce(g, x, axis) * deviations(x, axis) / (count_along(x, axis) - ddof)

complex:
  tensors: x
  forward: >-
    np.sum(complex_numbers.squared_size(x - np.mean(x, axes_of(x, axis), keepdims=True)), axis,
    keepdims=keepdims) / (count_along(x, axis) - ddof)

calls:
  tensorflow:
    call: tf.math.reduce_variance(x, axis, keepdims)
    when: ddof == 0
  jax: jnp.var(x, axis, ddof=ddof, keepdims=keepdims)
  torch: torch.var(x, axis, correction=ddof, keepdim=keepdims)
  paddle: paddle.var(x, axis, ddof == 1, keepdims)

aliases:
  tensorflow:
    - name: tf.keras.ops.var
      call: tf.math.real(tf.keras.ops.var(x, axis, keepdims))
      when: ddof == 0
    - tf.experimental.numpy.var(x, axis, ddof=ddof, keepdims=keepdims)

examples:
  - {args: {x: [1, 2, 6], ddof: 1}, out: 7, cotangent: 2, grads: {x: [-4, -2, 6]}}

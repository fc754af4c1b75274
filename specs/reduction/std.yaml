op: std(x, axis=None, keepdims=False, ddof=0)
doc: The square root of the variance. It has a kink where all values are equal.

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)
  ddof: one_of(0, 1, 0)

reference:
  valid: ddof in (0, 1) and count_along(x, axis) > ddof
  forward: p_norm(deviations(x, axis), axis, keepdims, 2) / math.sqrt(count_along(x, axis) - ddof)
  cancels: statistics.spread_terms(x, np.std(x, axis, keepdims=True), order)
  vjp:
    x: std_vjp(g, x, out, axis, ddof)

calls:
  tensorflow:
    call: tf.math.reduce_std(x, axis, keepdims)
    when: ddof == 0
  jax: jnp.std(x, axis, ddof=ddof, keepdims=keepdims)
  torch: torch.std(x, axis, correction=ddof, keepdim=keepdims)
  paddle: paddle.std(x, axis, ddof == 1, keepdims)

aliases:
  tensorflow:
    - call: tf.keras.ops.std(x, axis, keepdims=keepdims)
      when: ddof == 0
    - call: tf.experimental.numpy.std(x, axis, keepdims=keepdims)
      when: ddof == 0

examples:
  - {args: {x: [1, 7]}, out: 3, cotangent: 4, grads: {x: [-2, 2]}}

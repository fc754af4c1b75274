op: sort(x, axis=-1, descending=False)
doc: The values in order along one axis, in which NaN has no place. Ties keep their order.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)
  descending: one_of(False, True)

reference:
  valid: not np.isnan(x).any()
  forward: read_at(x, sort_sources(x, axis, descending))
  vjp:
    x: add_at(g, x, sort_sources(x, axis, descending))

calls:
  tensorflow: tf.sort(x, axis, "DESCENDING" if descending else "ASCENDING")
  jax: jnp.sort(x, axis, descending=descending)
  torch:
    - torch.sort(x, dim=axis, descending=descending).values
    - call: torch.msort(x)
      when: axis % x.ndim == 0 and not descending
  paddle: paddle.sort(x, axis, descending)

aliases:
  tensorflow:
    - call: tf.keras.ops.sort(x, axis)
      when: not descending
    - call: tf.experimental.numpy.sort(x, axis)
      when: not descending
  jax:
    - call: lax.sort(x, axis)
      when: not descending
    - call: lax.sort_key_val(x, x, axis)[1]
      when: not descending

examples:
  - {args: {x: [3, 1, 2]}, out: [1, 2, 3], cotangent: [4, 5, 6], grads: {x: [6, 4, 5]}}
  - args: {x: [[1, 4], [2, 3]], axis: 0, descending: true}
    out: [[2, 4], [1, 3]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [[7, 6], [5, 8]]}

op: kth_value(x, k, axis=-1)
doc: The kth smallest value, counted from 1.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  axis: axis_of(shape)
  k: integers(1, shape[axis])

reference:
  valid: 0 < k <= x.shape[axis] and not np.isnan(x).any()
  forward: read_at(x, np.take(sort_sources(x, axis, False), k - 1, axis))
  vjp:
    x: add_at(g, x, np.take(sort_sources(x, axis, False), k - 1, axis))

calls:
  tensorflow:
    call: tf.raw_ops.NthElement(input=x, n=k - 1)
    when: axis in (-1, x.ndim - 1)
  jax:
    name: jnp.partition
    call: jnp.take(jnp.partition(x, k - 1, axis), k - 1, axis)
  torch: torch.kthvalue(x, k, axis).values
  paddle: paddle.kthvalue(x, k, axis)[0]

examples:
  - args: {x: [5, 1, 3], k: 2}
    out: 3

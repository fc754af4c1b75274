op: segment_sum(x, ids, num_segments=None, ordered=True)
doc: The sum of the rows that share an id.

draw:
  rest: one_of((), (2,), (), (3, 2))
  count: one_of(5, 3, 7, 1, 4, 600)
  x: floats((count, *rest))
  num_segments: integers(1, 4)
  ordered: one_of(True, True, False)
  ids: segment_ids(count, num_segments, ordered)

reference:
  valid: segments(x, ids, num_segments, ordered)
  forward: segment_reduce("sum", x, ids, num_segments)
  vjp:
    x: segment_vjp("sum", g, x, ids, num_segments)

calls:
  tensorflow:
    - name: tf.math.unsorted_segment_sum
      call: tf.math.unsorted_segment_sum(x, ids, segment_count(ids, num_segments))
    - call: tf.math.segment_sum(x, ids)
      when: ordered
  jax:
    - name: jax.ops.segment_sum
      call: jax.ops.segment_sum(x, ids, segment_count(ids, num_segments), ordered)
  torch:
    - name: torch.segment_reduce
      call: torch.segment_reduce(x, "sum", lengths=segment_lengths(ids, num_segments))
      when: ordered
  paddle:
    call: paddle.geometric.segment_sum(x, ids)
    when: ordered

aliases:
  tensorflow: tf.keras.ops.segment_sum(x, ids, segment_count(ids, num_segments))
  jax:
    call: jnp.bincount(ids, x, length=num_segments)
    when: x.ndim == 1 and num_segments

examples:
  - args: {x: [2, 6, 3], ids: [0, 0, 1], num_segments: 2}
    out: [8, 3]
    cotangent: [4, 7]
    grads: {x: [4, 4, 7]}

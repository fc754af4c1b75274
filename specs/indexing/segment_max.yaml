op: segment_max(x, ids, num_segments=None, ordered=True)
doc: The largest of the rows that share an id, and 0 where there are none.
exact: true

draw:
  rest: one_of((), (2,), (), (3, 2))
  count: one_of(5, 3, 7, 1, 4)
  x: floats((count, *rest))
  num_segments: integers(1, 4)
  ordered: one_of(True, True, False)
  ids: segment_ids(count, num_segments, ordered)

reference:
  valid: segments(x, ids, num_segments, ordered)
  forward: segment_reduce("max", x, ids, num_segments)
  vjp:
    x: segment_vjp("max", g, x, ids, num_segments)

calls:
  tensorflow:
    - name: tf.math.unsorted_segment_max
      call: >-
        zero_where_empty(tf.math.unsorted_segment_max(x, ids,
        segment_count(ids, num_segments)), ids)
    - call: tf.math.segment_max(x, ids)
      when: ordered
  jax:
    - name: jax.ops.segment_max
      call: >-
        zero_where_empty(jax.ops.segment_max(x, ids,
        segment_count(ids, num_segments), ordered), ids)
  torch:
    - name: torch.segment_reduce
      call: >-
        zero_where_empty(torch.segment_reduce(x, "max", lengths=segment_lengths(ids, num_segments)), ids)
      when: ordered
  paddle:
    call: paddle.geometric.segment_max(x, ids)
    when: ordered

aliases:
  tensorflow:
    name: tf.keras.ops.segment_max
    call: >-
      zero_where_empty(tf.keras.ops.segment_max(x, ids, segment_count(ids, num_segments)), ids)

examples:
  - args: {x: [2, 6, 3], ids: [0, 0, 1], num_segments: 2}
    out: [6, 3]
    cotangent: [4, 7]
    grads: {x: [0, 4, 7]}

op: segment_min(x, ids, num_segments=None, ordered=True)
doc: The smallest of the rows that share an id, and 0 where there are none.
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
  forward: segment_reduce("min", x, ids, num_segments)
  vjp:
    x: segment_vjp("min", g, x, ids, num_segments)

calls:
  tensorflow:
    - name: tf.math.unsorted_segment_min
      call: >-
        zero_where_empty(tf.math.unsorted_segment_min(x, ids,
        segment_count(ids, num_segments)), ids)
    - call: tf.math.segment_min(x, ids)
      when: ordered
  jax:
    - name: jax.ops.segment_min
      call: >-
        zero_where_empty(jax.ops.segment_min(x, ids,
        segment_count(ids, num_segments), ordered), ids)
  torch:
    - name: torch.segment_reduce
      call: >-
        zero_where_empty(torch.segment_reduce(x, "min", lengths=segment_lengths(ids, num_segments)), ids)
      when: ordered
  paddle:
    call: paddle.geometric.segment_min(x, ids)
    when: ordered

aliases:
  tensorflow:
    name: tf.keras.ops.segment_min
    call: >-
      zero_where_empty(tf.keras.ops.segment_min(x, ids, segment_count(ids, num_segments)), ids)

examples:
  - args: {x: [2, 6, 3], ids: [0, 0, 1], num_segments: 2}
    out: [2, 3]
    cotangent: [4, 7]
    grads: {x: [4, 0, 7]}

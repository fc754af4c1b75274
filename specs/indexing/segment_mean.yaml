op: segment_mean(x, ids, num_segments=None, ordered=True)
doc: The mean of the rows that share an id, and 0 where there are none.

draw:
  rest: one_of((), (2,), (), (3, 2))
  count: one_of(5, 3, 7, 1, 4, 600)
  x: floats((count, *rest))
  num_segments: integers(1, 4)
  ordered: one_of(True, True, False)
  ids: segment_ids(count, num_segments, ordered)

reference:
  valid: segments(x, ids, num_segments, ordered)
  forward: segment_reduce("mean", x, ids, num_segments)
  vjp:
    x: segment_vjp("mean", g, x, ids, num_segments)

calls:
  tensorflow:
    - name: tf.math.unsorted_segment_mean
      call: tf.math.unsorted_segment_mean(x, ids, segment_count(ids, num_segments))
    - call: tf.math.segment_mean(x, ids)
      when: ordered
  torch:
    - name: torch.segment_reduce
      call: >-
        zero_where_empty(torch.segment_reduce(x, "mean", lengths=segment_lengths(ids, num_segments)), ids)
      when: ordered
  paddle:
    call: paddle.geometric.segment_mean(x, ids)
    when: ordered

examples:
  - args: {x: [2, 6, 3], ids: [0, 0, 1], num_segments: 2}
    out: [4, 3]
    cotangent: [4, 7]
    grads: {x: [2, 2, 7]}

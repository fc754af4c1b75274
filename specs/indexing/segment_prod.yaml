op: segment_prod(x, ids, num_segments=None, ordered=True)
doc: The product of the rows that share an id. It is smooth at zeros.

draw:
  rest: one_of((), (2,), (), (3, 2))
  count: one_of(5, 3, 7, 1, 4)
  x: floats((count, *rest))
  num_segments: integers(1, 4)
  ordered: one_of(True, True, False)
  ids: segment_ids(count, num_segments, ordered)

reference:
  valid: segments(x, ids, num_segments, ordered)
  forward: segment_reduce("prod", x, ids, num_segments)
  intermediates: segment_products(x, ids, num_segments)
  vjp:
    x: segment_vjp("prod", g, x, ids, num_segments)

calls:
  tensorflow:
    - name: tf.math.unsorted_segment_prod
      call: tf.math.unsorted_segment_prod(x, ids, segment_count(ids, num_segments))
    - call: tf.math.segment_prod(x, ids)
      when: ordered
  jax:
    - name: jax.ops.segment_prod
      call: jax.ops.segment_prod(x, ids, segment_count(ids, num_segments), ordered)
  torch:
    - name: torch.segment_reduce
      call: torch.segment_reduce(x, "prod", lengths=segment_lengths(ids, num_segments))
      when: ordered

aliases:
  tensorflow: tf.keras.ops.segment_prod(x, ids, segment_count(ids, num_segments))

examples:
  - args: {x: [2, 6, 3], ids: [0, 0, 1], num_segments: 2}
    out: [12, 3]
    cotangent: [4, 7]
    grads: {x: [24, 8, 7]}

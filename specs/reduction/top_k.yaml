op: top_k(x, k, axis=-1)
doc: The k largest values along one axis, largest first. NaN has no place in the order.
exact: true

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape)
  axis: one_of(-1, axis_of(shape))
  k: integers(1, min(shape[axis], 4))

reference:
  valid: 0 < k <= x.shape[axis] and not np.isnan(x).any()
  forward: read_at(x, np.take(sort_sources(x, axis, True), range(k), axis))
  vjp:
    x: add_at(g, x, np.take(sort_sources(x, axis, True), range(k), axis))

calls:
  tensorflow:
    call: tf.math.top_k(x, k).values
    when: axis in (-1, x.ndim - 1)
  jax:
    call: lax.top_k(x, k)[0]
    when: axis in (-1, x.ndim - 1)
  torch: torch.topk(x, k, axis).values
  paddle: paddle.topk(x, k, axis)[0]

aliases:
  tensorflow:
    call: tf.keras.ops.top_k(x, k)[0]
    when: axis == -1
  jax:
    - lax.approx_max_k(x, k, axis % x.ndim, 1.0)[0]
    - name: lax.approx_min_k
      call: -lax.approx_min_k(-x, k, axis % x.ndim, 1.0)[0]

examples:
  - {args: {x: [3, 1, 7], k: 2}, out: [7, 3], cotangent: [4, 5], grads: {x: [5, 0, 4]}}

op: cumsum(x, axis=0, reverse=False)
doc: The sum so far along one axis.

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)
  reverse: one_of(False, False, True)

reference:
  forward: running_sum(x, axis, reverse)
  vjp:
    x: running_sum(g, axis, not reverse)

complex: x

calls:
  tensorflow: {call: "tf.cumsum(x, axis, reverse=reverse)", tensors: [axis]}
  jax: lax.cumsum(x, axis % x.ndim, reverse)
  torch: {call: "torch.cumsum(x, axis)", when: not reverse}
  paddle: {call: "paddle.cumsum(x, axis)", when: not reverse}

aliases:
  tensorflow:
    - call: tf.keras.ops.cumsum(x, axis)
      when: not reverse
    - call: tf.experimental.numpy.cumsum(x, axis)
      when: not reverse
    - call: tf.keras.ops.associative_scan(tf.add, x, reverse, axis % len(x.shape))
      when: 0 < x.shape[axis] < 9
    - call: >-
        tf.keras.ops.scan(lambda total, row: (total + row,) * 2, tf.zeros_like(x[0]), x,
        reverse=reverse)[1]
      when: axis == 0 and 0 < len(x) < 9
  jax:
    - call: jnp.cumsum(x, axis)
      when: not reverse
    - call: jnp.cumulative_sum(x, axis=axis)
      when: not reverse
    - call: lax.associative_scan(jnp.add, x, reverse, axis % x.ndim)
      when: x.shape[axis] < 99
    - call: jnp.apply_along_axis(jnp.cumsum, axis, x)
      when: not reverse

examples:
  - {args: {x: [2, 1, 5]}, out: [2, 3, 8], cotangent: [1, 2, 4], grads: {x: [7, 6, 4]}}

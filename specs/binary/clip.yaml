op: clip(x, low, high)
doc: The nearest value between two bounds. On a bound, the gradient goes to x.
elementwise: true
exact: true

draw:
  shape: shapes()
  x: floats(shape, edges=(-1, 0, 0.5, 2, 3))
  low: scalar_or(floats(broadcastable(shape, grow=False), high=0, edges=(-1,)))
  high: scalar_or(floats(broadcastable(shape, grow=False), low=0, edges=(2,)))

reference:
  valid: not np.any(low > high)
  forward: np.minimum(np.maximum(x, low), high)
  vjp:
    x: np.where((x >= low) & (x <= high), g, 0.0)
    low: np.where((x < low) & (low <= high), g, 0.0)
    high: np.where((x > high) | (low > high), g, 0.0)

calls:
  tensorflow: tf.clip_by_value(x, low, high)
  jax: {call: "jnp.clip(x, low, high)", scalars: [low, high]}
  torch:
    - torch.clamp(x, low, high)
    - name: one bound at a time
      call: x.clamp(min=low).clamp(max=high)
      scalars: [low, high]
  paddle:
    call: paddle.clip(x, low, high)
    when: np.size(low) == np.size(high) == 1

aliases:
  tensorflow:
    - tf.keras.ops.clip(x, low, high)
    - tf.experimental.numpy.clip(x, low, high)
    - call: tf.raw_ops.ClipByValue(t=x, clip_value_min=low, clip_value_max=high)
      when: np.shape(low) in ((), x.shape) and np.shape(high) in ((), x.shape)
  jax: lax.clamp(*jnp.broadcast_arrays(low, x, high))

limits:
  - targets: "paddle.*"
    message: max should be greater than or equal to min.*nan
    reason: paddle.clip refuses a bound that is NaN

examples:
  - args: {x: [-3, 0.5, 4, 5], low: -1, high: 2}
    out: [-1, 0.5, 2, 2]
    cotangent: [2, 3, 5, 7]
    grads: {x: [0, 3, 0, 0], low: 2, high: 12}

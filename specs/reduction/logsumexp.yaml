op: logsumexp(x, axis=None, keepdims=False)
doc: The logarithm of the sum of exponentials along some axes.
maskable: x

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)

reference:
  valid: none_empty(x, axis)
  forward: logsumexp(x, axis, keepdims)
  cancels: terms_far_out(x, order)
  vjp:
    x: logsumexp_vjp(g, x, out, axis)

calls:
  tensorflow: tf.reduce_logsumexp(x, axis, keepdims)
  jax: jax.nn.logsumexp(x, axis, keepdims=keepdims)
  torch: torch.logsumexp(x, tuple(range(x.ndim)) if axis is None else axis, keepdims)
  paddle: paddle.logsumexp(x, axis, keepdims)

aliases:
  tensorflow: tf.keras.ops.logsumexp(x, axis, keepdims)

limits:
  - targets: "paddle.*"
    message: dimensions of logsumexp should be less or equal than 4
    reason: Paddle refuses a rank above 4

examples:
  - {args: {x: [1, 1]}, out: 1.693147181, cotangent: 4, grads: {x: [2, 2]}}

op: logcumsumexp(x, axis=0)
doc: The logsumexp so far along one axis.

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)

reference:
  forward: running(np.logaddexp, x, axis)
  cancels: 1.0 * (order > 1)  # the largest element is subtracted from all, and added again
  vjp:
    x: logcumsumexp_vjp(g, x, out, axis)

calls:
  tensorflow: tf.math.cumulative_logsumexp(x, axis)
  jax: lax.cumlogsumexp(x, axis % x.ndim)
  torch: torch.logcumsumexp(x, axis)
  paddle: paddle.logcumsumexp(x, axis)

examples:
  - {args: {x: [1, 1]}, out: [1, 1.693147181], cotangent: [3, 4], grads: {x: [5, 2]}}

op: log_mean_exp(x, axis=-1)
doc: The logarithm of the mean of the exponentials.

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape, finite=True)
  axis: axis_of(shape)

reference:
  forward: logsumexp(x, axis, False) - math.log(x.shape[axis])
  cancels: terms_far_out(x, order)
  vjp:
    x: logsumexp_vjp(g, x, out + math.log(x.shape[axis]), axis)

calls:
  jax: jax.nn.logmeanexp(x, axis)

examples:
  - args: {x: [2, 2]}
    out: 2

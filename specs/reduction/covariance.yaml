op: covariance(x, ddof=1)
doc: Of the rows, whose elements are observations.

draw:
  x: floats((integers(2, 3), integers(2, 5)), finite=True)
  ddof: one_of(1, 0)

reference:
  valid: x.ndim == 2 and min(x.shape) > 1 and ddof in (0, 1)
  forward: statistics.covariance(x, ddof)

complex: x

calls:
  jax: jnp.cov(x, ddof=ddof)
  torch: torch.cov(x, correction=ddof)
  paddle: paddle.linalg.cov(x, ddof=bool(ddof))

aliases:
  tensorflow:
    call: tf.keras.ops.cov(x)
    when: ddof == 1

examples:
  - args: {x: [[1, 3], [6, 2]]}
    out: [[2, -4], [-4, 8]]

op: multivariate_normal_distribution(x, mean, factor, of="pdf")
doc: >-
  The density of the normal distribution whose covariance is the identity plus factor times its
  transpose.

draw:
  size: integers(2, 3)
  of: one_of("pdf", "logpdf")
  x: floats((size,), -2, 2, finite=True)
  mean: floats((size,), -1, 1, finite=True)
  factor: floats((size, size), -1, 1, finite=True)

reference:
  valid: square(factor) and x.shape == mean.shape == factor.shape[1:]
  forward: >-
    probability.from_log(of, probability.log_normal_density(x - mean, np.eye(len(x)) + factor @
    factor.T))

calls:
  jax:
    - call: >-
        jax.scipy.stats.multivariate_normal.pdf(x, mean, jnp.eye(len(x), dtype=x.dtype) + factor @
        factor.T)
      when: of == "pdf"
    - call: >-
        jax.scipy.stats.multivariate_normal.logpdf(x, mean, jnp.eye(len(x), dtype=x.dtype) + factor
        @ factor.T)
      when: of == "logpdf"

examples:
  - args: {x: [1, 2], mean: [0, 1], factor: [[1, 0], [1, 1]]}
    out: 0.0527286661

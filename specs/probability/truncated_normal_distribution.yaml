op: truncated_normal_distribution(x, low, high, loc, scale, of="pdf")
doc: The functions of the truncated normal distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf")
  x: floats(shape, -0.5, 0.5, finite=True)
  loc: floats(broadcastable(shape, grow=False), -0.25, 0.25, finite=True)
  scale: floats(broadcastable(shape, grow=False), 1, 4, finite=True)
  low: one_of(-1.0, -2.0)
  high: one_of(2.0, 1.0, 3.0)

reference:
  forward: probability.truncated_normal(low, high).located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.truncnorm.pdf(x, low, high, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.truncnorm.logpdf(x, low, high, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.truncnorm.cdf(x, low, high, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.truncnorm.logcdf(x, low, high, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.truncnorm.sf(x, low, high, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.truncnorm.logsf(x, low, high, loc, scale)
      when: of == "logsf"

examples:
  - args: {x: [0.5], low: -1.0, high: 2.0, loc: 0.125, scale: 1.5, of: pdf}
    out: [0.314904032]
  - args: {x: [0.5], low: -1.0, high: 2.0, loc: 0.125, scale: 1.5, of: logsf}
    out: [-0.7712578791]

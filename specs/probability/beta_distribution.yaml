op: beta_distribution(x, a, b, loc, scale, of="pdf")
doc: The functions of the beta distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf")
  x: floats(shape, 0.75, 1.25, finite=True)
  loc: floats(broadcastable(shape, grow=False), -0.5, 0.5, finite=True)
  scale: floats(broadcastable(shape, grow=False), 2, 4, finite=True)
  a: one_of(2.0, 0.5, 1.0)
  b: one_of(3.0, 1.0, 0.5)

reference:
  forward: probability.beta(a, b).located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.beta.pdf(x, a, b, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.beta.logpdf(x, a, b, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.beta.cdf(x, a, b, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.beta.logcdf(x, a, b, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.beta.sf(x, a, b, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.beta.logsf(x, a, b, loc, scale)
      when: of == "logsf"

examples:
  - args: {x: [0.75], a: 2.0, b: 2.0, loc: 0.125, scale: 1.5, of: pdf}
    out: [0.9722222222]
  - args: {x: [0.75], a: 2.0, b: 2.0, loc: 0.125, scale: 1.5, of: logsf}
    out: [-0.4718571979]

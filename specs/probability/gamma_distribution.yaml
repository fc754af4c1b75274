op: gamma_distribution(x, a, loc, scale, of="pdf")
doc: The functions of the gamma distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf")
  x: floats(shape, 0.75, 4, finite=True)
  loc: floats(broadcastable(shape, grow=False), -0.5, 0.5, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 4, finite=True)
  a: one_of(2.0, 0.5, 1.0, 3.5)

reference:
  forward: probability.gamma(a).located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.gamma.pdf(x, a, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.gamma.logpdf(x, a, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.gamma.cdf(x, a, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.gamma.logcdf(x, a, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.gamma.sf(x, a, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.gamma.logsf(x, a, loc, scale)
      when: of == "logsf"

examples:
  - args: {x: [0.75], a: 2.0, loc: 0.125, scale: 1.5, of: pdf}
    out: [0.1831223973]
  - args: {x: [0.75], a: 2.0, loc: 0.125, scale: 1.5, of: logsf}
    out: [-0.0683599724]

op: chi_squared_distribution(x, df, loc, scale, of="pdf")
doc: The functions of the chi-squared distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf")
  x: floats(shape, 0.75, 4, finite=True)
  loc: floats(broadcastable(shape, grow=False), -0.5, 0.5, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 4, finite=True)
  df: one_of(3.0, 1.0, 2.0)

reference:
  forward: probability.chi_squared(df).located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.chi2.pdf(x, df, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.chi2.logpdf(x, df, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.chi2.cdf(x, df, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.chi2.logcdf(x, df, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.chi2.sf(x, df, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.chi2.logsf(x, df, loc, scale)
      when: of == "logsf"

examples:
  - args: {x: [0.75], df: 2.0, loc: 0.125, scale: 1.5, of: pdf}
    out: [0.2706454487]
  - args: {x: [0.75], df: 2.0, loc: 0.125, scale: 1.5, of: logsf}
    out: [-0.2083333333]

op: pareto_distribution(x, b, loc, scale, of="pdf")
doc: The functions of the Pareto distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf", "ppf")
  x: floats(shape, *((0.01, 0.99) if of == "ppf" else (3, 8)), finite=True)
  loc: floats(broadcastable(shape, grow=False), -0.5, 0.5, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 2, finite=True)
  b: one_of(2.0, 0.5, 3.0)

reference:
  forward: probability.pareto(b).located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.pareto.pdf(x, b, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.pareto.logpdf(x, b, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.pareto.cdf(x, b, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.pareto.logcdf(x, b, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.pareto.sf(x, b, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.pareto.logsf(x, b, loc, scale)
      when: of == "logsf"
    - call: jax.scipy.stats.pareto.ppf(x, b, loc, scale)
      when: of == "ppf"

examples:
  - args: {x: [3], b: 2.0, loc: 0.125, scale: 1.5, of: pdf}
    out: [0.1893646749]
  - args: {x: [0.75], b: 2.0, loc: 0.125, scale: 1.5, of: ppf}
    out: [3.125]

op: cauchy_distribution(x, loc, scale, of="pdf")
doc: The functions of the Cauchy distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf", "ppf", "isf")
  x: floats(shape, *((0.01, 0.99) if of in ("ppf", "isf") else (-4, 4)), finite=True)
  loc: floats(broadcastable(shape, grow=False), -1, 1, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 4, finite=True)

reference:
  forward: probability.cauchy().located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.cauchy.pdf(x, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.cauchy.logpdf(x, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.cauchy.cdf(x, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.cauchy.logcdf(x, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.cauchy.sf(x, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.cauchy.logsf(x, loc, scale)
      when: of == "logsf"
    - call: jax.scipy.stats.cauchy.ppf(x, loc, scale)
      when: of == "ppf"
    - call: jax.scipy.stats.cauchy.isf(x, loc, scale)
      when: of == "isf"

examples:
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: pdf}
    out: [0.1808150833]
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: ppf}
    out: [1.625]

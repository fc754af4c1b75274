op: normal_distribution(x, loc, scale, of="pdf")
doc: The functions of the normal distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf", "ppf", "isf")
  x: floats(shape, *((0.01, 0.99) if of in ("ppf", "isf") else (-4, 4)), finite=True)
  loc: floats(broadcastable(shape, grow=False), -1, 1, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 4, finite=True)

reference:
  forward: probability.normal().located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.norm.pdf(x, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.norm.logpdf(x, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.norm.cdf(x, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.norm.logcdf(x, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.norm.sf(x, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.norm.logsf(x, loc, scale)
      when: of == "logsf"
    - call: jax.scipy.stats.norm.ppf(x, loc, scale).astype(x.dtype)
      when: of == "ppf"
    - call: jax.scipy.stats.norm.isf(x, loc, scale).astype(x.dtype)
      when: of == "isf"

examples:
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: pdf}
    out: [0.2438482443]
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: ppf}
    out: [1.136734625]

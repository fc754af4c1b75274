op: exponential_distribution(x, loc, scale, of="pdf")
doc: The functions of the exponential distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf", "ppf")
  x: floats(shape, *((0.01, 0.99) if of == "ppf" else (0.75, 4)), finite=True)
  loc: floats(broadcastable(shape, grow=False), -0.5, 0.5, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 4, finite=True)

reference:
  forward: probability.exponential().located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.expon.pdf(x, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.expon.logpdf(x, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.expon.cdf(x, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.expon.logcdf(x, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.expon.sf(x, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.expon.logsf(x, loc, scale)
      when: of == "logsf"
    - call: jax.scipy.stats.expon.ppf(x, loc, scale)
      when: of == "ppf"

examples:
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: pdf}
    out: [0.4394937535]
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: ppf}
    out: [2.204441542]

op: gumbel_distribution(x, loc, scale, of="pdf")
doc: The functions of the Gumbel distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "logcdf", "sf", "logsf", "ppf")
  x: floats(shape, *((0.01, 0.99) if of == "ppf" else (-1, 4)), finite=True)
  loc: floats(broadcastable(shape, grow=False), -1, 1, finite=True)
  scale: floats(broadcastable(shape, grow=False), 1, 4, finite=True)

reference:
  forward: probability.gumbel().located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.gumbel_r.pdf(x, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.gumbel_r.logpdf(x, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.gumbel_r.cdf(x, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.gumbel_r.logcdf(x, loc, scale)
      when: of == "logcdf"
    - call: jax.scipy.stats.gumbel_r.sf(x, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.gumbel_r.logsf(x, loc, scale)
      when: of == "logsf"
    - call: jax.scipy.stats.gumbel_r.ppf(x, loc, scale)
      when: of == "ppf"

examples:
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: pdf}
    out: [0.2273254916]
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: ppf}
    out: [1.993848986]

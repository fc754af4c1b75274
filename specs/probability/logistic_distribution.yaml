op: logistic_distribution(x, loc, scale, of="pdf")
doc: The functions of the logistic distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "sf", "ppf", "isf")
  x: floats(shape, *((0.01, 0.99) if of in ("ppf", "isf") else (-4, 4)), finite=True)
  loc: floats(broadcastable(shape, grow=False), -1, 1, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 4, finite=True)

reference:
  forward: probability.logistic().located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.logistic.pdf(x, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.logistic.logpdf(x, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.logistic.cdf(x, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.logistic.sf(x, loc, scale)
      when: of == "sf"
    - call: jax.scipy.stats.logistic.ppf(x, loc, scale)
      when: of == "ppf"
    - call: jax.scipy.stats.logistic.isf(x, loc, scale)
      when: of == "isf"

examples:
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: pdf}
    out: [0.1596371476]
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: ppf}
    out: [1.772918433]

op: laplace_distribution(x, loc, scale, of="pdf")
doc: The functions of the Laplace distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf")
  x: floats(shape, -4, 4, finite=True)
  loc: floats(broadcastable(shape, grow=False), -1, 1, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 4, finite=True)

reference:
  forward: probability.laplace().located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.laplace.pdf(x, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.laplace.logpdf(x, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.laplace.cdf(x, loc, scale)
      when: of == "cdf"

examples:
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: pdf}
    out: [0.2197468767]

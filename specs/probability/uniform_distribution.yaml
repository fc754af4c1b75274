op: uniform_distribution(x, loc, scale, of="pdf")
doc: The functions of the uniform distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf", "cdf", "ppf")
  x: floats(shape, *((0.01, 0.99) if of == "ppf" else (0.75, 1.25)), finite=True)
  loc: floats(broadcastable(shape, grow=False), -0.5, 0.5, finite=True)
  scale: floats(broadcastable(shape, grow=False), 2, 4, finite=True)

reference:
  forward: probability.uniform().located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.uniform.pdf(x, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.uniform.logpdf(x, loc, scale)
      when: of == "logpdf"
    - call: jax.scipy.stats.uniform.cdf(x, loc, scale)
      when: of == "cdf"
    - call: jax.scipy.stats.uniform.ppf(x, loc, scale)
      when: of == "ppf"

examples:
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: pdf}
    out: [0.6666666667]
  - args: {x: [0.75], loc: 0.125, scale: 1.5, of: ppf}
    out: [1.25]

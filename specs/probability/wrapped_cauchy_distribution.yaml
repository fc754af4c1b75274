op: wrapped_cauchy_distribution(x, c, of="pdf")
doc: The functions of the wrapped Cauchy distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf")
  x: floats(shape, 0.125, 6, finite=True)
  c: floats(shape, 0.125, 0.75, finite=True)

reference:
  forward: >-
    probability.from_log(of, np.log((1 - c * c) / (2 * math.pi)) - np.log(1 + c * c - 2 * c *
    np.cos(x)))

calls:
  jax:
    - call: jax.scipy.stats.wrapcauchy.pdf(x, c)
      when: of == "pdf"
    - call: jax.scipy.stats.wrapcauchy.logpdf(x, c)
      when: of == "logpdf"

examples:
  - args: {x: [1], c: [0.5]}
    out: [0.1681930325]

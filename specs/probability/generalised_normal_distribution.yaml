op: generalised_normal_distribution(x, beta, of="pdf")
doc: The functions of the generalised normal distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf")
  x: floats(shape, 0.125, 2, finite=True)
  beta: floats(shape, 0.5, 3, finite=True)

reference:
  forward: >-
    probability.from_log(of, np.log(beta / 2) - special.gammaln(1 / beta) - np.abs(x) ** beta)

calls:
  jax:
    - call: jax.scipy.stats.gennorm.pdf(x, beta)
      when: of == "pdf"
    - call: jax.scipy.stats.gennorm.logpdf(x, beta)
      when: of == "logpdf"

examples:
  - args: {x: [1], beta: [2]}
    out: [0.2075537487]

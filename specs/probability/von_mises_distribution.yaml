op: von_mises_distribution(x, kappa, of="pdf")
doc: The functions of the von Mises distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf")
  x: floats(shape, -3, 3, finite=True)
  kappa: floats(shape, 0.125, 4, finite=True)

reference:
  forward: probability.from_log(of, kappa * np.cos(x) - np.log(2 * math.pi * special.i0(kappa)))

calls:
  jax:
    - call: jax.scipy.stats.vonmises.pdf(x, kappa)
      when: of == "pdf"
    - call: jax.scipy.stats.vonmises.logpdf(x, kappa)
      when: of == "logpdf"

examples:
  - args: {x: [1], kappa: [2]}
    out: [0.2057144995]

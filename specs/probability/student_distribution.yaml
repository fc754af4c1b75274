op: student_distribution(x, df, loc, scale, of="pdf")
doc: The functions of the Student's t distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pdf", "logpdf")
  x: floats(shape, -4, 4, finite=True)
  loc: floats(broadcastable(shape, grow=False), -1, 1, finite=True)
  scale: floats(broadcastable(shape, grow=False), 0.5, 4, finite=True)
  df: one_of(2.0, 1.0, 7.5)

reference:
  forward: probability.student(df).located(of, x, loc, scale)

calls:
  jax:
    - call: jax.scipy.stats.t.pdf(x, df, loc, scale)
      when: of == "pdf"
    - call: jax.scipy.stats.t.logpdf(x, df, loc, scale)
      when: of == "logpdf"

examples:
  - args: {x: [0.75], df: 2.0, loc: 0.125, scale: 1.5, of: pdf}
    out: [0.2080347919]

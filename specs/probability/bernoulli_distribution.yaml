op: bernoulli_distribution(k, p, of="pmf")
doc: The functions of the Bernoulli distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pmf", "logpmf")
  k: positions(shape, below=2, dtypes=["int32"], in_range=True)
  p: floats(shape, 0.01, 0.99, finite=True)

reference:
  forward: probability.from_log(of, probability.log_odds_of(k, 1 - k, p))

calls:
  jax:
    - call: jax.scipy.stats.bernoulli.pmf(k, p)
      when: of == "pmf"
    - call: jax.scipy.stats.bernoulli.logpmf(k, p)
      when: of == "logpmf"

examples:
  - args: {k: [1, 0], p: [0.25, 0.25]}
    out: [0.25, 0.75]

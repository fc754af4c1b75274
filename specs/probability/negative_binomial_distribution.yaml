op: negative_binomial_distribution(k, n, p, of="pmf")
doc: The functions of the negative binomial distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pmf", "logpmf")
  k: positions(shape, below=5, dtypes=["int32"], in_range=True)
  n: floats(shape, 0.5, 4, finite=True)
  p: floats(shape, 0.01, 0.99, finite=True)

reference:
  forward: >-
    probability.from_log(of, probability.log_choices(k, n - 1) + probability.log_odds_of(n, k, p))

calls:
  jax:
    - call: jax.scipy.stats.nbinom.pmf(k, n, p)
      when: of == "pmf"
    - call: jax.scipy.stats.nbinom.logpmf(k, n, p)
      when: of == "logpmf"

examples:
  - args: {k: [2], n: [3], p: [0.25]}
    out: [0.052734375]

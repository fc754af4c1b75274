op: binomial_distribution(k, n, p, of="pmf")
doc: The functions of the binomial distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pmf", "logpmf")
  n: integers(2, 6)
  k: positions(shape, below=n + 1, dtypes=["int32"], in_range=True)
  p: floats(shape, 0.01, 0.99, finite=True)

reference:
  forward: >-
    probability.from_log(of, probability.log_choices(k, n - k) + probability.log_odds_of(k, n - k,
    p))

calls:
  jax:
    - call: jax.scipy.stats.binom.pmf(k, n, p)
      when: of == "pmf"
    - call: jax.scipy.stats.binom.logpmf(k, n, p)
      when: of == "logpmf"

examples:
  - args: {k: [1], n: 3, p: [0.25]}
    out: [0.421875]

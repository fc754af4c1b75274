op: beta_binomial_distribution(k, n, a, b, of="pmf")
doc: The functions of the beta-binomial distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pmf", "logpmf")
  n: integers(1, 3)
  k: positions(shape, below=n + 1, dtypes=["int32"], in_range=True)
  a: floats(shape, 0.5, 4, finite=True)
  b: floats(shape, 0.5, 4, finite=True)

reference:
  forward: >-
    probability.from_log(of, probability.log_choices(k, n - k) + probability.log_beta(k + a, n - k +
    b) - probability.log_beta(a, b))

calls:
  jax:
    - call: jax.scipy.stats.betabinom.pmf(k, n, a, b)
      when: of == "pmf"
    - call: jax.scipy.stats.betabinom.logpmf(k, n, a, b)
      when: of == "logpmf"

examples:
  - args: {k: [1], n: 3, a: [2], b: [3]}
    out: [0.3428571429]

op: poisson_distribution(k, rate, of="pmf")
doc: The functions of the Poisson distribution, by SciPy's names for them.
elementwise: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1, large=False)
  of: one_of("pmf", "logpmf")
  k: positions(shape, below=6, dtypes=["int32"], in_range=True)
  rate: floats(shape, 0.125, 8, finite=True)

reference:
  forward: probability.from_log(of, k * np.log(rate) - rate - special.gammaln(k + 1.0))

calls:
  jax:
    - call: jax.scipy.stats.poisson.pmf(k, rate)
      when: of == "pmf"
    - call: jax.scipy.stats.poisson.logpmf(k, rate)
      when: of == "logpmf"

examples:
  - args: {k: [2], rate: [3]}
    out: [0.2240418077]

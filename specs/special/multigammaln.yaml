op: multigammaln(x, p=2)
doc: The logarithm of the multivariate gamma function in p dimensions.
elementwise: true

draw:
  p: one_of(2, 1, 3)
  x: floats(shapes(), low=(p - 1) / 2 + 0.125, finite=True)

reference:
  valid: p > 0 and np.all(x > (p - 1) / 2)
  forward: p * (p - 1) / 4 * math.log(math.pi) + sum(special.gammaln(x - at / 2) for at in range(p))

calls:
  jax: jax.scipy.special.multigammaln(x, p)
  torch: torch.mvlgamma(x, p)
  paddle: paddle.multigammaln(x, p)

examples:
  - args: {x: [3]}
    out: [1.550194994]

op: lgamma(x)
doc: The logarithm of the gamma function's magnitude.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.gammaln(x) + 0 * np.minimum(x, 0.0)  # NaN at -inf, where there is no limit
  vjp:
    x: g * digamma(x)
  hvp:
    x: g * t_x * polygamma(1, x)

calls:
  tensorflow: tf.math.lgamma(x)
  jax: jax.scipy.special.gammaln(x)
  torch: torch.lgamma(x)
  paddle:
    - paddle.lgamma(x)
    - paddle.gammaln(x)

aliases:
  tensorflow: tf.keras.ops.lgamma(x)
  jax: lax.lgamma(x)

examples:
  - args: {x: [1, -0.5]}
    out: [0, 1.265512123]
    cotangent: [2, 3]
    grads: {x: [-1.15443133, 0.1094699219]}

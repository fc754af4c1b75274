op: digamma(x)
doc: The slope of lgamma.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: digamma(x)
  vjp:
    x: g * polygamma(1, x)
  hvp:
    x: g * t_x * polygamma(2, x)

calls:
  tensorflow: tf.math.digamma(x)
  jax: jax.scipy.special.digamma(x)
  torch: torch.digamma(x)
  paddle: paddle.digamma(x)

aliases:
  jax: lax.digamma(x)

examples:
  - args: {x: [1, -0.5]}
    out: [-0.5772156649, 0.03648997398]
    cotangent: [2, 3]
    grads: {x: [3.289868134, 26.8044066]}

op: erfinv(x)
doc: The inverse of the error function.
elementwise: true

draw:
  x: floats(shapes(), low=-1, high=1)

reference:
  forward: special.erfinv(x)
  vjp:
    x: g * math.sqrt(math.pi) / 2 * np.exp(out * out)

calls:
  tensorflow: tf.math.erfinv(x)
  jax: jax.scipy.special.erfinv(x)
  torch: torch.erfinv(x)
  paddle: paddle.erfinv(x)

aliases:
  tensorflow: tf.keras.ops.erfinv(x)
  jax: lax.erf_inv(x)

examples:
  - args: {x: [0, 0.5]}
    out: [0, 0.4769362762]
    cotangent: [2, 3]
    grads: {x: [1.772453851, 3.337754457]}

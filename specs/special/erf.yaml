op: erf(x)
doc: The error function.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.erf(x)
  vjp:
    x: g * 2 / math.sqrt(math.pi) * np.exp(-x * x)

calls:
  tensorflow: tf.math.erf(x)
  jax: jax.scipy.special.erf(x)
  torch: torch.erf(x)
  paddle: paddle.erf(x)

aliases:
  tensorflow: tf.keras.ops.erf(x)
  jax: lax.erf(x)

examples:
  - args: {x: [0, 1]}
    out: [0, 0.8427007929]
    cotangent: [2, 3]
    grads: {x: [2.256758334, 1.245322492]}

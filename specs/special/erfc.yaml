op: erfc(x)
doc: 1 - erf(x), accurate in the tail.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: special.erfc(x)
  vjp:
    x: -g * 2 / math.sqrt(math.pi) * np.exp(-x * x)

calls:
  tensorflow: tf.math.erfc(x)
  jax: jax.scipy.special.erfc(x)
  torch: torch.erfc(x)

aliases:
  tensorflow: tf.keras.ops.erfc(x)
  jax: lax.erfc(x)

examples:
  - args: {x: [0, 1]}
    out: [1, 0.1572992071]
    cotangent: [2, 3]
    grads: {x: [-2.256758334, -1.245322492]}

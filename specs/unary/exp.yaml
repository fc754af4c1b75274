op: exp(x)
doc: The exponential.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.exp(x)
  vjp:
    x: g * out

complex: x

calls:
  tensorflow: tf.math.exp(x)
  jax: jnp.exp(x)
  torch: torch.exp(x)
  paddle: paddle.exp(x)

aliases:
  tensorflow:
    - tf.keras.ops.exp(x)
    - tf.experimental.numpy.exp(x)
  jax: lax.exp(x)

examples:
  - args: {x: [0, 1]}
    out: [1, 2.718281828]
    cotangent: [2, 3]
    grads: {x: [2, 8.154845485]}

op: exp2(x)
doc: Two to the power of x.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.exp2(x)
  vjp:
    x: g * math.log(2) * out

complex: x

calls:
  tensorflow: tf.experimental.numpy.exp2(x)
  jax: jnp.exp2(x)
  torch: torch.exp2(x)

aliases:
  tensorflow: tf.keras.ops.exp2(x)
  jax: lax.exp2(x)

examples:
  - args: {x: [0, 3]}
    out: [1, 8]
    cotangent: [2, 3]
    grads: {x: [1.386294361, 16.63553233]}

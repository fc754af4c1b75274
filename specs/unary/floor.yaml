op: floor(x)
doc: The largest whole number that is not above x.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.floor(x)
  vjp:
    x: 0.0 * g

calls:
  tensorflow: tf.math.floor(x)
  jax: jnp.floor(x)
  torch: torch.floor(x)
  paddle: paddle.floor(x)

aliases:
  tensorflow:
    - tf.keras.ops.floor(x)
    - tf.experimental.numpy.floor(x)
  jax: lax.floor(x)

examples:
  - args: {x: [-1.5, 2.5]}
    out: [-2, 2]
    cotangent: [2, 3]
    grads: {x: [0, 0]}

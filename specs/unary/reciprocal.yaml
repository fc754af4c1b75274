op: reciprocal(x)
doc: One over x.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: 1 / x
  vjp:
    x: -g * out * out

complex: x

calls:
  tensorflow: tf.math.reciprocal(x)
  jax: jnp.reciprocal(x)
  torch: torch.reciprocal(x)
  paddle: paddle.reciprocal(x)

aliases:
  tensorflow:
    - tf.keras.ops.reciprocal(x)
    - tf.experimental.numpy.reciprocal(x)
    - tf.raw_ops.Inv(x=x)
  jax: lax.reciprocal(x)

examples:
  - args: {x: [4, -0.5]}
    out: [0.25, -2]
    cotangent: [2, 3]
    grads: {x: [-0.125, -12]}

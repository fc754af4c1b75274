op: tan(x)
doc: The tangent.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.tan(x)
  vjp:
    x: g * (1 + out * out)

complex:
  tensors: x
  cancels: 16  # the slope may be the difference of the output and 1, with several roundings

calls:
  tensorflow: tf.math.tan(x)
  jax: jnp.tan(x)
  torch: torch.tan(x)
  paddle: paddle.tan(x)

aliases:
  tensorflow:
    - tf.keras.ops.tan(x)
    - tf.experimental.numpy.tan(x)
  jax: lax.tan(x)

examples:
  - args: {x: [0, 1]}
    out: [0, 1.557407725]
    cotangent: [2, 3]
    grads: {x: [2, 10.27655646]}

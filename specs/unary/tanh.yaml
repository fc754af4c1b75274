op: tanh(x)
doc: The hyperbolic tangent.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.tanh(x)
  vjp:
    x: 4 * g * bell(2 * x)
  hvp:
    x: -8 * g * t_x * out * bell(2 * x)

complex:
  tensors: x
  cancels: 16  # the slope may be the difference of the output and 1, with several roundings

calls:
  tensorflow: tf.math.tanh(x)
  jax: jnp.tanh(x)
  torch: torch.tanh(x)
  paddle: paddle.tanh(x)

aliases:
  tensorflow:
    - tf.keras.ops.tanh(x)
    - tf.experimental.numpy.tanh(x)
  jax: lax.tanh(x)

examples:
  - args: {x: [0, 1]}
    out: [0, 0.761594156]
    cotangent: [2, 3]
    grads: {x: [2, 1.259923025]}

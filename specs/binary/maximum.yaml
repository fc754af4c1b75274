op: maximum(x, y)
doc: The larger of two values, with broadcasting. Equal operands share the gradient equally.
elementwise: true
exact: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: np.maximum(x, y)
  vjp:
    x: g * share_of_larger(x, y)
    y: g * share_of_larger(y, x)

calls:
  tensorflow: tf.maximum(x, y)
  jax: {call: "jnp.maximum(x, y)", scalars: [y]}
  torch:
    - torch.maximum(x, y)
    - torch.clamp_min(x, y)
  paddle: paddle.maximum(x, y)

aliases:
  tensorflow:
    - tf.keras.ops.maximum(x, y)
    - tf.experimental.numpy.maximum(x, y)
  jax: lax.max(*jnp.broadcast_arrays(x, y))

examples:
  - args: {x: [1, 2, 3], y: 2}
    out: [2, 2, 3]
    cotangent: [3, 8, 5]
    grads: {x: [0, 4, 5], y: 7}

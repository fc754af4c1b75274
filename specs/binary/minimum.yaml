op: minimum(x, y)
doc: The smaller of two values, with broadcasting. Equal operands share the gradient equally.
elementwise: true
exact: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: np.minimum(x, y)
  vjp:
    x: g * share_of_larger(y, x)
    y: g * share_of_larger(x, y)

calls:
  tensorflow: tf.minimum(x, y)
  jax: {call: "jnp.minimum(x, y)", scalars: [y]}
  torch:
    - torch.minimum(x, y)
    - torch.clamp_max(x, y)
  paddle: paddle.minimum(x, y)

aliases:
  tensorflow:
    - tf.keras.ops.minimum(x, y)
    - tf.experimental.numpy.minimum(x, y)
  jax: lax.min(*jnp.broadcast_arrays(x, y))

examples:
  - args: {x: [1, 2, 3], y: 2}
    out: [1, 2, 2]
    cotangent: [3, 8, 5]
    grads: {x: [3, 4, 0], y: 9}

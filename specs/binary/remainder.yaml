op: remainder(x, y)
doc: What is left of x after taking a whole number of y. It has the sign of y.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: np.remainder(x, y)
  vjp:
    x: g
    y: -g * np.floor_divide(x, y)

calls:
  tensorflow: &operator {call: x % y, scalars: [y]}
  jax: *operator
  torch:
    - *operator
    - torch.remainder(x, y)
    - name: __rmod__
      call: y.__rmod__(x)
  paddle: *operator

aliases:
  tensorflow:
    - tf.keras.ops.mod(x, y)
    - tf.experimental.numpy.mod(x, y)
    - tf.experimental.numpy.remainder(x, y)
    - tf.experimental.numpy.divmod(x, y)[1]
  jax:
    - jnp.mod(x, y)
    - jnp.remainder(x, y)
    - jnp.divmod(x, y)[1]

examples:
  - args: {x: [7, -7], y: [2, 3]}
    out: [1, 2]
    cotangent: [2, 3]
    grads: {x: [2, 3], y: [-6, 9]}

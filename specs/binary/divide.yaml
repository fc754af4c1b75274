op: divide(x, y)
doc: The quotient, with broadcasting.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: x / y
  vjp: {x: g / y, y: -g * (out / y)}

complex: [x, y]

calls:
  tensorflow: &operator {call: x / y, scalars: [y]}
  jax: *operator
  torch:
    - *operator
    - torch.div(x, y)
    - torch.true_divide(x, y)
    - name: __rdiv__
      call: y.__rdiv__(x)
  paddle: *operator

aliases:
  tensorflow:
    - tf.keras.ops.divide(x, y)
    - tf.experimental.numpy.divide(x, y)
    - tf.keras.ops.true_divide(x, y)
    - tf.experimental.numpy.true_divide(x, y)
    - call: tf.raw_ops.Div(x=x, y=y)
      when: np.iscomplexobj(x) == np.iscomplexobj(y)
  jax:
    - jnp.divide(x, y)
    - jnp.true_divide(x, y)
    - lax.div(*jnp.broadcast_arrays(x, y))

examples:
  - {args: {x: [1, 2], y: 4}, cotangent: [3, 5], grads: {x: [0.75, 1.25], y: -0.8125}}

op: subtract(x, y)
doc: The difference, with broadcasting.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: x - y
  vjp: {x: g, y: -g}

complex: [x, y]

calls:
  tensorflow: &operator {call: x - y, scalars: [y]}
  jax: *operator
  torch:
    - *operator
    - torch.sub(x, y)
    - torch.rsub(y, x)
    - name: __rsub__
      call: y.__rsub__(x)
  paddle: *operator

aliases:
  tensorflow:
    - tf.keras.ops.subtract(x, y)
    - tf.experimental.numpy.subtract(x, y)
  jax:
    - jnp.subtract(x, y)
    - lax.sub(*jnp.broadcast_arrays(x, y))
    - call: jnp.polysub(x, y)
      when: x.ndim == 1 and np.shape(y) == x.shape

examples:
  - {args: {x: [1, 2], y: 4}, cotangent: [3, 5], grads: {x: [3, 5], y: -8}}

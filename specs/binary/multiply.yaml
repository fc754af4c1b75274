op: multiply(x, y)
doc: The product, with broadcasting.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: x * y
  vjp: {x: g * y, y: g * x}

complex: [x, y]

calls:
  tensorflow: &operator {call: x * y, scalars: [y]}
  jax: *operator
  torch:
    - *operator
    - torch.mul(x, y)
    - name: __rmul__
      call: y.__rmul__(x)
  paddle: *operator

aliases:
  tensorflow:
    - tf.keras.ops.multiply(x, y)
    - tf.experimental.numpy.multiply(x, y)
  jax:
    - jnp.multiply(x, y)
    - lax.mul(*jnp.broadcast_arrays(x, y))

examples:
  - {args: {x: [1, 2], y: 4}, cotangent: [3, 5], grads: {x: [12, 20], y: 13}}

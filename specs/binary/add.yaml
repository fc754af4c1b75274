op: add(x, y)
doc: The sum, with broadcasting.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: scalar_or(floats(broadcastable(shape)))

reference:
  forward: x + y
  vjp: {x: g, y: g}

complex: [x, y]

calls:
  tensorflow: &operator {call: x + y, scalars: [y]}
  jax: *operator
  torch:
    - *operator
    - torch.add(x, y)
    - name: __radd__
      call: y.__radd__(x)
  paddle: *operator

aliases:
  tensorflow:
    - tf.keras.ops.add(x, y)
    - tf.experimental.numpy.add(x, y)
    - call: tf.raw_ops.Add(x=x, y=y)
      when: np.iscomplexobj(x) == np.iscomplexobj(y)
    - call: tf.add_n([x, y])
      when: np.shape(x) == np.shape(y)
    - call: tf.nn.bias_add(x, y)
      when: x.ndim > 1 and np.shape(y) == x.shape[-1:]
    - call: tf.raw_ops.BiasAddV1(value=x, bias=y)
      when: x.ndim > 1 and np.shape(y) == x.shape[-1:]
  jax:
    - jnp.add(x, y)
    - lax.add(*jnp.broadcast_arrays(x, y))
    - call: jnp.polyadd(x, y)
      when: x.ndim == 1 and np.shape(y) == x.shape

examples:
  - {args: {x: [1, 2], y: 4}, cotangent: [3, 5], grads: {x: [3, 5], y: 8}}

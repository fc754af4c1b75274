op: sin(x)
doc: The sine.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.sin(x)
  vjp: {x: g * np.cos(x)}

complex: x

calls:
  tensorflow: tf.sin(x)
  jax: jnp.sin(x)
  torch: torch.sin(x)
  paddle: paddle.sin(x)

aliases:
  tensorflow:
    - tf.keras.ops.sin(x)
    - tf.experimental.numpy.sin(x)
    - call: tf.keras.ops.map(tf.sin, x)
      when: x.ndim and 0 < len(x) < 9
    - call: tf.keras.ops.vectorized_map(tf.sin, x)
      when: x.ndim and 0 < len(x) < 9
    - name: tf.py_function
      call: tf.ensure_shape(tf.py_function(tf.sin, [x], x.dtype), x.shape)
  jax:
    - lax.sin(x)
    - call: lax.map(jnp.sin, x)
      when: x.ndim and 0 < len(x) < 9
    - jnp.vectorize(jnp.sin)(x)

examples:
  - {args: {x: [0, 1]}, cotangent: [2, 3], grads: {x: [2, 1.6209069176044193]}}

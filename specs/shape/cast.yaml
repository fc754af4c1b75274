op: cast(x)
doc: To float64 and back, so that the gradient passes through a narrowing and a widening cast.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: x
  vjp: {x: g}

calls:
  tensorflow: tf.cast(tf.cast(x, tf.float64), x.dtype)
  jax: {name: astype, call: x.astype(jnp.float64).astype(x.dtype)}
  torch:
    - {name: to, call: x.to(torch.float64).to(x.dtype)}
    - name: double
      call: x.double().to(x.dtype)
  paddle: paddle.cast(paddle.cast(x, "float64"), x.dtype)

aliases:
  tensorflow: tf.keras.ops.cast(tf.keras.ops.cast(x, "float64"), x.dtype.name)
  jax:
    - jnp.astype(jnp.astype(x, jnp.float64), x.dtype)
    - lax.convert_element_type(lax.convert_element_type(x, jnp.float64), x.dtype)
    - lax.reduce_precision(x, jnp.finfo(x.dtype).nexp, jnp.finfo(x.dtype).nmant)

examples:
  - {args: {x: [1.5, -2]}, out: [1.5, -2], cotangent: [5, 6], grads: {x: [5, 6]}}

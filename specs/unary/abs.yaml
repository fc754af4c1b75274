op: abs(x)
doc: The magnitude. At zero, any slope from -1 to 1 is right.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.abs(x)
  vjp: {x: g * np.sign(x)}

complex:
  tensors: x
  forward: np.abs(x)

calls:
  tensorflow: tf.abs(x)
  jax: jnp.abs(x)
  torch: torch.abs(x)
  paddle: paddle.abs(x)

aliases:
  tensorflow:
    - tf.keras.ops.abs(x)
    - tf.keras.ops.absolute(x)
    - tf.experimental.numpy.abs(x)
    - tf.experimental.numpy.absolute(x)
    - call: tf.keras.ops.fabs(x)
      when: x.dtype.kind == "f"
    - call: tf.experimental.numpy.fabs(x)
      when: x.dtype.kind == "f"
    - call: tf.raw_ops.ComplexAbs(x=x, Tout=x.dtype.real_dtype)
      when: x.dtype.kind == "c"
  jax:
    - call: jnp.fabs(x)
      when: x.dtype.kind == "f"
    - jnp.absolute(x)
    - lax.abs(x)

examples:
  - {args: {x: [2, -4, 0]}, out: [2, 4, 0], cotangent: [3, 5, 7], grads: {x: [3, -5, 0]}}

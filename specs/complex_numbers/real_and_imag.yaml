op: real_and_imag(x)
doc: The real and the imaginary part, as two outputs. Every complex program ends with it.
exact: true

draw:
  x: floats(shapes())

reference:
  forward: (np.real(x), np.imag(x))

complex:
  tensors: x
  only: true

calls:
  tensorflow:
    native: [tf.math.real, tf.math.imag]
    call: (tf.math.real(x), tf.math.imag(x))
  jax:
    native: [jnp.real, jnp.imag]
    call: (jnp.real(x), jnp.imag(x))
  torch:
    - native: [torch.real, torch.imag]
      call: (torch.real(x), torch.imag(x))
    - torch.view_as_real(x.resolve_conj()).unbind(-1)
  paddle:
    native: [paddle.real, paddle.imag]
    call: (paddle.real(x), paddle.imag(x))

aliases:
  tensorflow:
    - name: tf.keras.ops.real
      native: [keras.ops.real, keras.ops.imag]
      call: (tf.keras.ops.real(x), tf.keras.ops.imag(x))
    - name: tf.experimental.numpy.real
      native: [tf.experimental.numpy.real, tf.experimental.numpy.imag]
      call: (tf.experimental.numpy.real(x), tf.experimental.numpy.imag(x))
    - name: tf.keras.ops.view_as_real
      call: tuple(tf.unstack(tf.keras.ops.view_as_real(x), 2, -1))
  jax:
    name: lax.real
    native: [lax.real, lax.imag]
    call: (lax.real(x), lax.imag(x))

examples:
  - program: real_and_imag(complex(a, b))
    args: {a: [1, 2], b: [3, 4]}
    out: [[1, 2], [3, 4]]

op: conj(x)
doc: The complex conjugate.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.conj(x)
  vjp:
    x: g

complex: x

calls:
  tensorflow: tf.math.conj(x)
  jax: jnp.conj(x)
  torch:
    - torch.conj(x)
    - torch.conj_physical(x)
  paddle: paddle.conj(x)

aliases:
  tensorflow:
    - tf.keras.ops.conj(x)
    - tf.keras.ops.conjugate(x)
    - tf.experimental.numpy.conj(x)
    - tf.experimental.numpy.conjugate(x)
  jax:
    - jnp.conjugate(x)
    - call: lax.conj(x)
      when: x.dtype.kind == "c"

examples:
  - program: conj(complex(a, b))
    args: {a: [1, 2], b: [3, 4]}
    out: [[1, 2], [-3, -4]]
  - args: {x: [1, -2]}
    out: [1, -2]

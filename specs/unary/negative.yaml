op: negative(x)
doc: The value with its sign changed.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.negative(x)
  vjp: {x: -g}

complex: x

calls:
  tensorflow: -x
  jax: -x
  torch:
    - -x
    - torch.neg(x)
  paddle: -x

aliases:
  tensorflow:
    - tf.keras.ops.negative(x)
    - tf.experimental.numpy.negative(x)
  jax:
    - jnp.negative(x)
    - lax.neg(x)

examples:
  - {args: {x: [1, -4]}, cotangent: [2, 3], grads: {x: [-2, -3]}}

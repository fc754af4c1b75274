op: sqrt(x)
doc: The square root. Its slope at zero is infinite.
elementwise: true

draw:
  x: floats(shapes(), low=0)

reference:
  forward: np.sqrt(x)
  vjp: {x: g / (2 * out)}

complex:
  tensors: x
  forward: np.sqrt(complex_numbers.off_the_cut(x))

calls:
  tensorflow: tf.sqrt(x)
  jax: jnp.sqrt(x)
  torch: torch.sqrt(x)
  paddle: paddle.sqrt(x)

aliases:
  tensorflow:
    - tf.keras.ops.sqrt(x)
    - tf.experimental.numpy.sqrt(x)
  jax:
    - lax.sqrt(x)
    - call: >-
        lax.custom_root(lambda y: y * y - x, jnp.ones_like(x), lambda f, start: jnp.sqrt(x), lambda
        g, y: y / g(jnp.ones_like(y)))
      when: x.dtype.kind == "f"

examples:
  - {args: {x: [4, 0.25]}, cotangent: [2, 3], grads: {x: [0.5, 3]}}

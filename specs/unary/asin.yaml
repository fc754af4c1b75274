op: asin(x)
doc: The inverse sine.
elementwise: true

draw:
  x: floats(shapes(), low=-1, high=1)

reference:
  forward: np.arcsin(x)
  vjp:
    x: g / np.sqrt((1 - x) * (1 + x))
  hvp:
    x: g * t_x * x / ((1 - x) * (1 + x)) ** 1.5

complex:
  tensors: x
  forward: np.arcsin(complex_numbers.off_the_cut(x, -1, 1))

calls:
  tensorflow: tf.math.asin(x)
  jax: jnp.arcsin(x)
  torch: torch.asin(x)
  paddle: paddle.asin(x)

aliases:
  tensorflow:
    - tf.keras.ops.arcsin(x)
    - tf.experimental.numpy.arcsin(x)
  jax:
    - jnp.asin(x)
    - lax.asin(x)

examples:
  - args: {x: [0, 0.6]}
    out: [0, 0.6435011088]
    cotangent: [2, 3]
    grads: {x: [2, 3.75]}

op: acos(x)
doc: The inverse cosine.
elementwise: true

draw:
  x: floats(shapes(), low=-1, high=1)

reference:
  forward: np.arccos(x)
  vjp:
    x: -g / np.sqrt((1 - x) * (1 + x))
  hvp:
    x: -g * t_x * x / ((1 - x) * (1 + x)) ** 1.5

complex:
  tensors: x
  forward: np.arccos(complex_numbers.off_the_cut(x, -1, 1))

calls:
  tensorflow: tf.math.acos(x)
  jax: jnp.arccos(x)
  torch: torch.acos(x)
  paddle: paddle.acos(x)

aliases:
  tensorflow:
    - tf.keras.ops.arccos(x)
    - tf.experimental.numpy.arccos(x)
  jax:
    - jnp.acos(x)
    - lax.acos(x)

examples:
  - args: {x: [0, 0.6]}
    out: [1.570796327, 0.927295218]
    cotangent: [2, 3]
    grads: {x: [-2, -3.75]}

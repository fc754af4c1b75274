op: atanh(x)
doc: The inverse hyperbolic tangent.
elementwise: true

draw:
  x: floats(shapes(), low=-1, high=1)

reference:
  forward: np.arctanh(x)
  vjp:
    x: g / ((1 - x) * (1 + x))
  hvp:
    x: 2 * g * t_x * x / ((1 - x) * (1 + x)) ** 2

complex:
  tensors: x
  forward: np.arctanh(complex_numbers.off_the_cut(x, -1, 1))

calls:
  tensorflow: tf.math.atanh(x)
  jax: jnp.arctanh(x)
  torch: torch.atanh(x)
  paddle: paddle.atanh(x)

aliases:
  tensorflow:
    - tf.keras.ops.arctanh(x)
    - tf.experimental.numpy.arctanh(x)
  jax:
    - jnp.atanh(x)
    - lax.atanh(x)

examples:
  - args: {x: [0, 0.5]}
    out: [0, 0.5493061443]
    cotangent: [2, 3]
    grads: {x: [2, 4]}

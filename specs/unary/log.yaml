op: log(x)
doc: The natural logarithm.
elementwise: true

draw:
  x: floats(shapes(), low=0)

reference:
  forward: np.log(x)
  vjp:
    x: g / x

complex:
  tensors: x
  forward: np.log(complex_numbers.off_the_cut(x))

calls:
  tensorflow: tf.math.log(x)
  jax: jnp.log(x)
  torch: torch.log(x)
  paddle: paddle.log(x)

aliases:
  tensorflow:
    - tf.keras.ops.log(x)
    - tf.experimental.numpy.log(x)
  jax: lax.log(x)

examples:
  - args: {x: [1, 4]}
    out: [0, 1.386294361]
    cotangent: [2, 3]
    grads: {x: [2, 0.75]}

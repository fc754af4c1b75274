op: log10(x)
doc: The logarithm to base 10.
elementwise: true

draw:
  x: floats(shapes(), low=0)

reference:
  forward: np.log10(x)
  vjp:
    x: g / math.log(10) / x

complex:
  tensors: x
  forward: np.log10(complex_numbers.off_the_cut(x))

calls:
  tensorflow: tf.experimental.numpy.log10(x)
  jax: jnp.log10(x)
  torch: torch.log10(x)
  paddle: paddle.log10(x)

aliases:
  tensorflow: tf.keras.ops.log10(x)

examples:
  - args: {x: [1, 100]}
    out: [0, 2]
    cotangent: [2, 3]
    grads: {x: [0.8685889638, 0.01302883446]}

op: log2(x)
doc: The logarithm to base 2.
elementwise: true

draw:
  x: floats(shapes(), low=0)

reference:
  forward: np.log2(x)
  vjp:
    x: g / math.log(2) / x

complex:
  tensors: x
  forward: np.log2(complex_numbers.off_the_cut(x))

calls:
  tensorflow: tf.experimental.numpy.log2(x)
  jax: jnp.log2(x)
  torch: torch.log2(x)
  paddle: paddle.log2(x)

aliases:
  tensorflow: tf.keras.ops.log2(x)

examples:
  - args: {x: [1, 8]}
    out: [0, 3]
    cotangent: [2, 3]
    grads: {x: [2.885390082, 0.5410106403]}

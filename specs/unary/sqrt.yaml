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

examples:
  - {args: {x: [4, 0.25]}, cotangent: [2, 3], grads: {x: [0.5, 3]}}

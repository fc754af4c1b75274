op: abs(x)
doc: The magnitude. At zero, any slope from -1 to 1 is right.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.abs(x)
  vjp: {x: g * np.sign(x)}

complex:
  tensors: x
  forward: np.abs(x)

calls:
  tensorflow: tf.abs(x)
  jax: jnp.abs(x)
  torch: torch.abs(x)
  paddle: paddle.abs(x)

examples:
  - {args: {x: [2, -4, 0]}, out: [2, 4, 0], cotangent: [3, 5, 7], grads: {x: [3, -5, 0]}}

op: sin(x)
doc: The sine.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: np.sin(x)
  vjp: {x: g * np.cos(x)}

complex: x

calls:
  tensorflow: tf.sin(x)
  jax: jnp.sin(x)
  torch: torch.sin(x)
  paddle: paddle.sin(x)

examples:
  - {args: {x: [0, 1]}, cotangent: [2, 3], grads: {x: [2, 1.6209069176044193]}}

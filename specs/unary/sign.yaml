op: sign(x)
doc: -1, 0 or 1. It jumps at zero.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.sign(x)
  vjp:
    x: 0.0 * g

calls:
  tensorflow: tf.math.sign(x)
  jax: jnp.sign(x)
  torch: torch.sign(x)
  paddle: paddle.sign(x)

examples:
  - args: {x: [-3, 0.5]}
    out: [-1, 1]
    cotangent: [2, 3]
    grads: {x: [0, 0]}

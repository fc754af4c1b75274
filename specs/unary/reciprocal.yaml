op: reciprocal(x)
doc: One over x.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: 1 / x
  vjp:
    x: -g * out * out

complex: x

calls:
  tensorflow: tf.math.reciprocal(x)
  jax: jnp.reciprocal(x)
  torch: torch.reciprocal(x)
  paddle: paddle.reciprocal(x)

examples:
  - args: {x: [4, -0.5]}
    out: [0.25, -2]
    cotangent: [2, 3]
    grads: {x: [-0.125, -12]}

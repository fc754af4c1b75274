op: log1p(x)
doc: log(1 + x), accurate near zero.
elementwise: true

draw:
  x: floats(shapes(), low=-1)

reference:
  forward: np.log1p(x)
  vjp:
    x: g / (1 + x)

complex:
  tensors: x
  forward: special.log1p(complex_numbers.off_the_cut(x, -1))

calls:
  tensorflow: tf.math.log1p(x)
  jax: jnp.log1p(x)
  torch: torch.log1p(x)
  paddle: paddle.log1p(x)

aliases:
  tensorflow:
    - tf.keras.ops.log1p(x)
    - tf.experimental.numpy.log1p(x)
  jax: lax.log1p(x)

examples:
  - args: {x: [0, 3]}
    out: [0, 1.386294361]
    cotangent: [2, 3]
    grads: {x: [2, 0.75]}

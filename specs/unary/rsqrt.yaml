op: rsqrt(x)
doc: One over the square root.
elementwise: true

draw:
  x: floats(shapes(), low=0)

reference:
  forward: 1 / np.sqrt(x)
  vjp:
    x: -0.5 * g * out / x

complex:
  tensors: x
  forward: 1 / np.sqrt(complex_numbers.off_the_cut(x))

calls:
  tensorflow: tf.math.rsqrt(x)
  jax: lax.rsqrt(x)
  torch: torch.rsqrt(x)
  paddle: paddle.rsqrt(x)

aliases:
  tensorflow: tf.keras.ops.rsqrt(x)

examples:
  - args: {x: [4, 0.25]}
    out: [0.5, 2]
    cotangent: [2, 3]
    grads: {x: [-0.125, -12]}

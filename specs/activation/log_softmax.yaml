op: log_softmax(x, axis=-1)
doc: The logarithm of the softmax.
effort: 2
maskable: x

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)

reference:
  forward: log_softmax(x, axis)
  cancels: terms_far_out(x, order)
  vjp:
    x: log_softmax_vjp(g, out, axis)

calls:
  tensorflow: tf.nn.log_softmax(x, axis)
  jax: jax.nn.log_softmax(x, axis)
  torch: torch.log_softmax(x, axis)
  paddle: paddle.nn.functional.log_softmax(x, axis)

aliases:
  tensorflow: tf.keras.ops.log_softmax(x, axis)
  jax: jax.scipy.special.log_softmax(x, axis=axis)

examples:
  - args: {x: [3, 3]}
    out: [-0.6931471806, -0.6931471806]
    cotangent: [1, 5]
    grads: {x: [-2, 2]}

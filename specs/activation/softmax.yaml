op: softmax(x, axis=-1)
doc: Exponentials that add up to 1 along an axis.
effort: 2
maskable: x

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)

reference:
  forward: softmax(x, axis)
  vjp:
    x: softmax_vjp(g, out, axis)

calls:
  tensorflow: tf.nn.softmax(x, axis)
  jax: jax.nn.softmax(x, axis)
  torch:
    - torch.softmax(x, axis)
    - torch.ops.aten._safe_softmax.default(x, axis)
  paddle: paddle.nn.functional.softmax(x, axis)

aliases:
  tensorflow: tf.keras.ops.softmax(x, axis)
  jax: jax.scipy.special.softmax(x, axis=axis)

examples:
  - {args: {x: [3, 3]}, out: [0.5, 0.5], cotangent: [1, 5], grads: {x: [-1, 1]}}

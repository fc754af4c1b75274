op: glu(x, axis=-1)
doc: The first half along an axis, times the sigmoid of the second.

draw:
  half: shapes(min_rank=1, min_size=1)
  axis: axis_of(half)
  x: floats(resized(half, axis, 2 * half[axis]))

reference:
  forward: np.split(x, 2, axis)[0] * sigmoid(np.split(x, 2, axis)[1])
  vjp:
    x: glu_vjp(g, x, axis)

calls:
  jax: jax.nn.glu(x, axis)
  torch: torch.nn.functional.glu(x, axis)
  paddle: paddle.nn.functional.glu(x, axis)

aliases:
  tensorflow: tf.keras.ops.glu(x, axis)

examples:
  - {args: {x: [6, 0]}, out: [3], cotangent: [2], grads: {x: [1, 3]}}

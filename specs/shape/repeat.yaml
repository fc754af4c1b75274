op: repeat(x, repeats, axis=0)
doc: Each slice along an axis, several times over.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4)
  x: floats(shape)
  repeats: one_of(2, 3, 1, 2, 0)
  axis: axis_of(shape)

reference:
  size: x.size // max(x.shape[axis], 1) * np.broadcast_to(repeats, x.shape[axis]).sum()
  forward: np.repeat(x, repeats, axis)
  vjp:
    x: move_back(g, x, np.repeat(numbered(x), repeats, axis))

complex: x

calls:
  tensorflow: tf.repeat(x, repeats, axis)
  jax: jnp.repeat(x, repeats, axis)
  torch: torch.repeat_interleave(x, repeats, axis)
  paddle: paddle.repeat_interleave(x, repeats, axis)

aliases:
  tensorflow:
    - tf.keras.ops.repeat(x, repeats, axis)
    - tf.experimental.numpy.repeat(x, repeats, axis)

limits:
  - targets: "paddle.*"
    message: repeats (should be larger than zero|must grater than 0)
    reason: repeat_interleave refuses zero repeats

examples:
  - args: {x: [1, 2], repeats: 2}
    out: [1, 1, 2, 2]
    cotangent: [5, 6, 7, 8]
    grads: {x: [11, 15]}

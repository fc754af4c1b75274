op: l2_normalize(x, axis=-1, eps=1e-12)
doc: Divides by the 2-norm along an axis, or by eps where the norm is smaller.

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  axis: axis_of(shape)
  eps: one_of(1e-12, 0.0625)

reference:
  forward: x / np.maximum(p_norm(x, axis, True, 2), eps)
  vjp:
    x: l2_normalize_vjp(g, x, axis, eps)

calls:
  tensorflow: tf.math.l2_normalize(x, axis, eps * eps)
  torch: torch.nn.functional.normalize(x, 2, axis, eps)
  paddle: paddle.nn.functional.normalize(x, 2, axis, eps)

aliases:
  tensorflow: tf.keras.ops.normalize(x, axis, 2, eps)

examples:
  - {args: {x: [3, 4]}, out: [0.6, 0.8], cotangent: [25, 0], grads: {x: [3.2, -2.4]}}

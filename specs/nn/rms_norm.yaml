op: rms_norm(x, weight, eps=1e-05)
doc: Divides by the root mean square along the last axis, then scales.

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  weight: floats(shape[-1:])
  eps: one_of(1e-05, 0.25)

reference:
  valid: x.ndim and weight.shape == x.shape[-1:]
  forward: x / root_mean_square(x, -1, eps) * weight
  intermediates: normalisation.summed_squares(x)
  vjp:
    x: rescale_vjp(g * weight, x, -1, eps)
    weight: g * x / root_mean_square(x, -1, eps)

calls:
  torch: torch.nn.functional.rms_norm(x, weight.shape, weight, eps)

aliases:
  tensorflow: tf.keras.ops.rms_normalization(x, weight, -1, eps)

examples:
  - args: {x: [3], weight: [5], eps: 16.0}
    out: [3]
    cotangent: [10]
    grads: {x: [6.4], weight: [6]}

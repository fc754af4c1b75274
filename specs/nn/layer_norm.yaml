op: layer_norm(x, weight, bias, eps=1e-05)
doc: Standardises along the last axis, then scales and shifts.

draw:
  shape: shapes(min_rank=2, max_rank=4, min_size=1)
  x: floats(shape)
  weight: floats(shape[-1:])
  bias: floats(shape[-1:])
  eps: one_of(1e-05, 0.25)

reference:
  valid: x.ndim > 1 and weight.shape == bias.shape == x.shape[-1:]
  forward: standardise(x, -1, eps) * weight + bias
  intermediates: normalisation.summed_squares(x)
  vjp:
    x: standardise_vjp(g * weight, x, -1, eps)
    weight: g * standardise(x, -1, eps)
    bias: g

calls:
  torch:
    - torch.nn.functional.layer_norm(x, weight.shape, weight, bias, eps)
    - torch.native_layer_norm(x, weight.shape, weight, bias, eps)[0]
  paddle: paddle.nn.functional.layer_norm(x, x.shape[-1:], weight, bias, eps)

aliases:
  tensorflow: tf.keras.ops.layer_normalization(x, weight, bias, -1, eps)
  jax:
    name: jax.nn.standardize
    call: jax.nn.standardize(x, -1, epsilon=eps, algorithm="stable") * weight + bias

limits:
  - targets: "paddle.*"
    message: "'epsilon' in Op\\(LayerNorm\\) should be between"
    reason: Paddle refuses an epsilon above 0.001
  - targets: "paddle.*"
    options: unknown shapes
    reason: the normalised shape must be known
    source: https://www.paddlepaddle.org.cn/documentation/docs/en/api/paddle/nn/functional/layer_norm_en.html

examples:
  - args: {x: [[-3, 3]], weight: [5, 10], bias: [1, 2], eps: 16.0}
    out: [[-2, 8]]
    cotangent: [[5, 10]]
    grads: {x: [[-4.8, 4.8]], weight: [-3, 6], bias: [5, 10]}

op: batch_norm(x, weight, bias, eps=1e-05)
doc: Standardises each channel, along axis 1, by the batch's own statistics, as in training.

draw:
  x: floats((integers(2, 3), integers(1, 3), *one_of((3, 2), (), (4,), (1, 1))))
  weight: floats(x.shape[1:2])
  bias: floats(x.shape[1:2])
  eps: one_of(1e-05, 0.25)

reference:
  valid: weight.shape == bias.shape == x.shape[1:2] and x.size > weight.size
  forward: standardise(x, beside_channels(x), eps) * per_channel(weight, x) + per_channel(bias, x)
  intermediates: normalisation.summed_squares(x)
  vjp:
    x: standardise_vjp(g * per_channel(weight, x), x, beside_channels(x), eps)
    weight: channel_totals(g * standardise(x, beside_channels(x), eps))
    bias: channel_totals(g)

calls:
  tensorflow:
    - name: tf.nn.batch_normalization
      call: batch_norm_by_moments(x, weight, bias, eps)
    - name: fused_batch_norm
      call: channels_first(tf.compat.v1.nn.fused_batch_norm(channels_last(x), weight, bias, epsilon=eps)[0])
      when: x.ndim == 4 and eps > 1.001e-05
  torch:
    - call: &torch >-
        torch.nn.functional.batch_norm(x, None, None, weight, bias, True, eps=eps)
    - {name: without cuDNN, call: *torch, devices: gpu, context: without_cudnn()}
    - torch.native_batch_norm(x, weight, bias, None, None, True, 0.1, eps)[0]
    - torch.ops.aten._native_batch_norm_legit(x, weight, bias, True, 0.1, eps)[0]
  paddle:
    call: >-
      paddle.nn.functional.batch_norm(x, paddle.zeros_like(bias), paddle.ones_like(bias), weight,
      bias, True, epsilon=eps)

aliases:
  tensorflow:
    - >-
      tf.keras.ops.batch_normalization(x, *tf.nn.moments(x, [0, *range(2, len(x.shape))]), 1, bias,
      weight, eps)
    - name: tf.raw_ops.FusedBatchNorm
      call: >-
        channels_first(tf.raw_ops.FusedBatchNorm(x=channels_last(x), scale=weight, offset=bias,
        mean=[], variance=[], epsilon=eps)[0])
      when: x.ndim == 4 and eps > 1.001e-05
    - name: tf.raw_ops.FusedBatchNormV2
      call: >-
        channels_first(tf.raw_ops.FusedBatchNormV2(x=channels_last(x), scale=weight, offset=bias,
        mean=[], variance=[], epsilon=eps)[0])
      when: x.ndim == 4 and eps > 1.001e-05

limits:
  - targets: "paddle.legacy"
    dtypes: [float16, bfloat16]
    message: Scale input should be of float type
    reason: the legacy op takes its scale in float32 only
  - targets: "paddle.legacy"
    message: "'epsilon' should be less or equal than 0.001"
    reason: the legacy op refuses an epsilon above 0.001
  - spellings: [fused_batch_norm, tf.raw_ops.FusedBatchNorm, tf.raw_ops.FusedBatchNormV2]
    dtypes: [float64, float16, bfloat16]
    reason: the fused op takes its scale and offset in float32 only
    source: https://www.tensorflow.org/api_docs/python/tf/raw_ops/FusedBatchNormV3

examples:
  - args: {x: [[-3], [3]], weight: [5], bias: [1], eps: 16.0}
    out: [[-2], [4]]
    cotangent: [[5], [10]]
    grads: {x: [[-1.6], [1.6]], weight: [3], bias: [15]}

op: local_response_norm(x, size, alpha=1.0, beta=0.75, k=1.0)
doc: Divides by a power of k plus alpha times the mean square over neighbouring channels.

draw:
  x: floats((integers(1, 2), integers(2, 4), integers(1, 2), integers(1, 3)), finite=True)
  size: one_of(3, 2, 1)
  alpha: one_of(1.0, 0.25)
  beta: one_of(0.75, 0.5, 1.0)
  k: one_of(1.0, 2.0)

reference:
  valid: x.ndim == 4
  forward: x / (k + alpha * layers.local_means(x * x, size)) ** beta
  intermediates: normalisation.summed_squares(x) ** (1 + order)

calls:
  tensorflow:
    name: tf.nn.local_response_normalization
    call: >-
      channels_first(tf.nn.local_response_normalization(channels_last(x), size // 2, k, alpha /
      size, beta))
    when: size % 2
  torch: torch.nn.functional.local_response_norm(x, size, alpha, beta, k)

limits:
  - targets: tensorflow.*
    derivatives: [jvp, hvp]
    message: "(no entry for|op type): LRNGrad"
    reason: its gradient has no gradient
  - targets: tensorflow.*
    dtypes: float64
    message: has DataType float64 not in list of allowed values
    reason: TensorFlow has no kernel for this dtype

examples:
  - args: {x: [[[[3]]]], size: 1, beta: 1.0}
    out: [[[[0.3]]]]

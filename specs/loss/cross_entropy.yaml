op: cross_entropy(logits, target)
doc: For each row, the cross entropy between a distribution and the softmax of the logits.
maskable: logits

draw:
  shape: (integers(1, 3), one_of(3, 2, 5, 1, 33))
  logits: floats(shape)
  target: distributions(shape)

reference:
  valid: logits.ndim == 2 and logits.shape == target.shape and np.all(np.sum(target, -1) == 1)
  forward: weighted_surprise(logits, target)
  vjp:
    logits: log_softmax_vjp(-g[:, None] * target, log_softmax(logits, -1), -1)
    target: -g[:, None] * log_softmax(logits, -1)
  jvp: weighted_surprise_jvp(logits, target, t_logits, t_target)

calls:
  tensorflow: tf.nn.softmax_cross_entropy_with_logits(target, logits)
  torch: torch.nn.functional.cross_entropy(logits, target, reduction="none")
  paddle:
    call: >-
      paddle.nn.functional.cross_entropy(logits, target, reduction="none",
      soft_label=True).reshape([-1])

aliases:
  tensorflow: tf.keras.ops.categorical_crossentropy(target, logits, from_logits=True)

limits:
  - targets: ["tensorflow.*", "paddle.*"]
    derivatives: hvp
    reason: the gradient is documented for labels that add up to 1, which a tangent leaves
    source: https://www.tensorflow.org/api_docs/python/tf/nn/softmax_cross_entropy_with_logits

examples:
  - args: {logits: [[2, 2]], target: [[0.25, 0.75]]}
    out: [0.6931471806]
    cotangent: [4]
    grads: {logits: [[1, -1]], target: [[2.772588722, 2.772588722]]}

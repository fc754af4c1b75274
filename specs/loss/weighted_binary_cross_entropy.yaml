op: weighted_binary_cross_entropy(logits, target, weight=None, pos_weight=None, reduction="mean")
doc: >-
  The binary cross entropy of logits, with a weight for each column, and one for its positive side.

draw:
  shape: (integers(1, 3), integers(1, 4))
  logits: floats(shape, finite=True)
  target: floats(shape, low=0, high=1, finite=True)
  weight: one_of(None, (0.5, 2.0, 3.0, 0.25)[:shape[1]])
  pos_weight: one_of((3.0, 0.5, 1.0, 2.0)[:shape[1]], None)
  reduction: one_of("none", "mean", "sum")

reference:
  valid: >-
    logits.shape == target.shape and logits.size and all(np.shape(w) == logits.shape[-1:] for w in
    (weight, pos_weight) if w)
  forward: >-
    loss.reduced(np.array(weight or 1) * (np.array(pos_weight or 1) * target * softplus(-logits) +
    (1 - target) * softplus(logits)), reduction)
  # The usual formula subtracts terms as large as the logit, or as 1.
  amplifies: np.max(weight or 1) * np.max(pos_weight or 1) * np.maximum(np.abs(logits), 1)

calls:
  tensorflow:
    call: >-
      tf.nn.weighted_cross_entropy_with_logits(target, logits, tf.constant(pos_weight or 1.0,
      logits.dtype))
    when: weight is None and reduction == "none"
  torch: >-
    torch.nn.functional.binary_cross_entropy_with_logits(logits, target, beside(weight, logits),
    reduction=reduction, pos_weight=beside(pos_weight, logits))
  paddle: >-
    paddle.nn.functional.binary_cross_entropy_with_logits(logits, target, beside(weight, logits),
    reduction, beside(pos_weight, logits))

examples:
  - args: {logits: [[0]], target: [[0.5]], weight: [2.0], pos_weight: [3.0]}
    out: 2.772588722

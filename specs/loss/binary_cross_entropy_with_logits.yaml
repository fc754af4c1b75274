op: binary_cross_entropy_with_logits(logits, target)
doc: For each element, the cross entropy between a probability and the sigmoid of a logit.
elementwise: true

draw:
  shape: shapes()
  logits: floats(shape)
  target: floats(shape, low=0, high=1)

reference:
  valid: logits.shape == target.shape
  forward: target * softplus(-logits) + (1 - target) * softplus(logits)
  vjp:
    logits: g * ((1 - target) * special.expit(logits) - target * special.expit(-logits))
    target: -g * logits

calls:
  tensorflow: tf.nn.sigmoid_cross_entropy_with_logits(target, logits)
  torch: torch.nn.functional.binary_cross_entropy_with_logits(logits, target, reduction="none")
  paddle: paddle.nn.functional.binary_cross_entropy_with_logits(logits, target, reduction="none")

examples:
  - args: {logits: [1, -2], target: [0.25, 0.5]}
    out: [1.063261688, 1.126928011]
    cotangent: [2, 3]
    grads: {logits: [0.9621171573, -1.142391234], target: [-2, 6]}

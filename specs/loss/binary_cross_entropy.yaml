op: binary_cross_entropy(x, target, reduction="mean", weight=None)
doc: The cross entropy between two probabilities. Frameworks clamp near 0 and 1, so x stays away.

draw:
  shape: shapes(min_size=1, large=False)
  x: floats(shape, low=0.001, high=0.995, finite=True)
  target: floats(shape, low=0, high=1, finite=True)
  reduction: one_of("none", "mean", "sum")
  weight: usually(None, one_of(0.25, 3.0))

reference:
  valid: >-
    x.shape == target.shape and x.size and np.all((x > 0) & (x < 1) & (target >= 0) & (target <= 1))
  # Not log1p: the rounding of 1 - x is part of the usual formula.
  forward: >-
    loss.reduced((weight or 1.0) * (-target * np.log(x) - (1 - target) * np.log(1 - x)), reduction)

calls:
  torch: >-
    torch.nn.functional.binary_cross_entropy(x, target, weight and x.new_full(x.shape[-1:], weight),
    reduction=reduction)
  paddle: >-
    paddle.nn.functional.binary_cross_entropy(x, target, weight and paddle.full([], weight, x.dtype),
    reduction)

aliases:
  tensorflow:
    call: tf.keras.ops.binary_crossentropy(target, x)
    when: reduction == "none" and weight is None

examples:
  - args: {x: [0.25], target: [1]}
    out: 1.386294361

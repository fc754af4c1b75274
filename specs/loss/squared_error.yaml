op: squared_error(x, target, reduction="sum")
doc: The squared error, for each element or summed. Its mean is mse.

draw:
  shape: shapes(min_size=1)
  x: floats(shape)
  target: floats(shape)
  reduction: one_of("sum", "none")

reference:
  valid: x.shape == target.shape and x.size
  forward: loss.reduced(np.square(x - target), reduction)

calls:
  tensorflow:
    call: 2 * tf.nn.l2_loss(x - target)
    when: reduction == "sum"
  torch: torch.nn.functional.mse_loss(x, target, reduction=reduction)
  paddle: paddle.nn.functional.mse_loss(x, target, reduction)

examples:
  - args: {x: [1, 5], target: [2, 2]}
    out: 10

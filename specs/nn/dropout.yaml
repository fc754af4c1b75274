op: dropout(x, p=0.5)
doc: Zeroes each element with probability p, and scales the rest up by 1 / (1 - p).
elementwise: true

draw:
  p: one_of(0.5, 0.25, 0.125)
  x: floats(shapes(), finite=True)

reference:
  chosen: np.where(np.abs(x) > 1e-4, out != 0, nan)  # a zero does not show whether it was kept
  forward: x * chosen / (1 - p)
  vjp:
    x: g * chosen / (1 - p)

calls:
  tensorflow: tf.nn.experimental.stateless_dropout(x, p, [1, 2])
  torch: {call: "torch.nn.functional.dropout(x, p, True)", context: seeded()}
  paddle: {call: "paddle.nn.functional.dropout(x, p, training=True)", context: seeded()}

limits:
  - targets: torch.vmap
    reason: vmap refuses a random op
    source: https://docs.pytorch.org/docs/stable/func.ux_limitations.html

examples:
  - {args: {x: [1, 3]}, out: [2, 6], cotangent: [2, 3], grads: {x: [4, 6]}}

op: rrelu(x, lower=0.125, upper=0.375)
doc: x above zero. Below, each element is scaled by a slope of its own, drawn between two bounds.
elementwise: true

draw:
  lower: one_of(0.125, 0.25)
  upper: one_of(0.375, 0.75)
  x: floats(shapes(), finite=True)

reference:
  # Too near zero, the output has too few digits to show the slope.
  chosen: np.where(x > 0, upper, np.where(x < -1e-3, np.clip(out / x, lower, upper), nan))
  forward: np.where(x > 0, x, chosen * x)
  vjp:
    x: np.where(x > 0, g, chosen * g)

calls:
  torch: {call: "torch.nn.functional.rrelu(x, lower, upper, True)", context: seeded()}
  paddle: {call: "paddle.nn.functional.rrelu(x, lower, upper, True)", context: seeded()}

limits:
  - targets: torch.vmap
    reason: vmap refuses a random op
    source: https://docs.pytorch.org/docs/stable/func.ux_limitations.html

examples:
  - {args: {x: [-2, 3], lower: 0.25, upper: 0.25}, out: [-0.5, 3], cotangent: [2, 3], grads: {x: [0.5, 3]}}

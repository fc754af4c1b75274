op: hard_shrink(x, lambd=0.5)
doc: 0 within lambd of zero, and x beyond. With lambd 0 it is the identity.
elementwise: true
exact: true

draw:
  lambd: usually(0.5, numbers(low=0))
  x: floats(shapes(), edges=(-lambd, lambd))

reference:
  forward: np.where(np.abs(x) <= lambd, 0.0, x)
  vjp:
    x: np.where((np.abs(x) <= lambd) & (lambd > 0), 0.0, g)

calls:
  torch: torch.nn.functional.hardshrink(x, lambd)
  paddle: paddle.nn.functional.hardshrink(x, lambd)

aliases:
  tensorflow: tf.keras.ops.hard_shrink(x, lambd)

examples:
  - args: {x: [-4, 0.25, 2]}
    out: [-4, 0, 2]
    cotangent: [2, 3, 5]
    grads: {x: [2, 0, 5]}

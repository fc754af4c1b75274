op: soft_shrink(x, lambd=0.5)
doc: x moved towards zero by lambd. With lambd 0 it is the identity.
elementwise: true

draw:
  lambd: usually(0.5, numbers(low=0))
  x: floats(shapes(), edges=(-lambd, lambd))

reference:
  forward: x - np.clip(x, -lambd, lambd)
  vjp:
    x: np.where((np.abs(x) <= lambd) & (lambd > 0), 0.0, g)

calls:
  torch: torch.nn.functional.softshrink(x, lambd)
  paddle: paddle.nn.functional.softshrink(x, lambd)

aliases:
  tensorflow: tf.keras.ops.soft_shrink(x, lambd)

examples:
  - args: {x: [-4, 0.25, 2]}
    out: [-3.5, 0, 1.5]
    cotangent: [2, 3, 5]
    grads: {x: [2, 0, 5]}

op: mish(x)
doc: x times the tanh of its softplus.
elementwise: true

draw:
  x: floats(shapes())

reference:
  forward: x * np.tanh(softplus(x))
  vjp:
    x: g * (np.tanh(softplus(x)) + x * special.expit(x) * 4 * bell(2 * softplus(x)))

calls:
  jax: jax.nn.mish(x)
  torch: torch.nn.functional.mish(x)
  paddle: paddle.nn.functional.mish(x)

examples:
  - args: {x: [-1, 2]}
    out: [-0.3034014614, 1.94395896]
    cotangent: [2, 3]
    grads: {x: [0.1184335118, 3.207953803]}

op: entr(x)
doc: -x log(x), and 0 at zero.
elementwise: true

draw:
  x: floats(shapes(), low=0)

reference:
  forward: special.entr(x)
  vjp:
    x: -g * (1 + np.log(x))

calls:
  jax: jax.scipy.special.entr(x)
  torch: torch.special.entr(x)

examples:
  - args: {x: [1, 0.5]}
    out: [0, 0.3465735903]
    cotangent: [2, 3]
    grads: {x: [-2, -0.9205584583]}

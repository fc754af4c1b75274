op: ndtri(x)
doc: The inverse of ndtr.
elementwise: true

draw:
  x: floats(shapes(), low=0, high=1)

reference:
  forward: special.ndtri(x)
  vjp:
    x: g / normal_density(out)

calls:
  tensorflow: tf.math.ndtri(x)
  jax: jax.scipy.special.ndtri(x)
  torch: torch.special.ndtri(x)

examples:
  - args: {x: [0.5, 0.25]}
    out: [0, -0.6744897502]
    cotangent: [2, 3]
    grads: {x: [5.013256549, 9.440595242]}

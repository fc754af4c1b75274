op: nan_to_num(x, nan=0.0, posinf=None, neginf=None)
doc: Puts numbers in place of NaN and infinity. An infinity needs its number to be given.
elementwise: true
exact: true

draw:
  x: floats(shapes())
  nan: numbers()
  posinf: one_of(8.0, 0.0)
  neginf: one_of(-8.0, 2.0)

reference:
  valid: None not in (posinf, neginf) or not np.isinf(x).any()
  forward: np.where(np.isfinite(x), x, np.nan_to_num(value_of(x), True, nan, posinf, neginf))
  vjp:
    x: np.where(np.isfinite(x), g, 0.0)

calls:
  jax: jnp.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
  torch: torch.nan_to_num(x, nan, posinf, neginf)
  paddle: paddle.nan_to_num(x, nan, posinf, neginf)

aliases:
  tensorflow: tf.keras.ops.nan_to_num(x, nan, posinf, neginf)

limits:
  - targets: "paddle.*"
    dtypes: [float16, bfloat16]
    message: ^AssertionError
    reason: paddle.nan_to_num asserts that its input is float32 or float64

examples:
  - args: {x: [2, .nan, -.inf], nan: 1.0, posinf: 8.0, neginf: -8.0}
    out: [2, 1, -8]
    cotangent: [2, 3, 5]
    grads: {x: [2, 0, 0]}

op: sign(x)
doc: -1, 0 or 1. It jumps at zero.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.sign(x)
  vjp:
    x: 0.0 * g

complex:
  tensors: x
  forward: x / np.abs(x)
  cancels: 1 / np.abs(x) ** order

calls:
  tensorflow: tf.math.sign(x)
  jax: jnp.sign(x)
  torch:
    - torch.sign(x)
    - torch.sgn(x)
  paddle: paddle.sign(x)

aliases:
  tensorflow:
    - tf.keras.ops.sign(x)
    - tf.experimental.numpy.sign(x)
  jax: lax.sign(x)

limits:
  - spellings: torch.sign
    message: torch.sign is not intended to support complex numbers
    reason: torch.sgn is the one for complex numbers

examples:
  - args: {x: [-3, 0.5]}
    out: [-1, 1]
    cotangent: [2, 3]
    grads: {x: [0, 0]}

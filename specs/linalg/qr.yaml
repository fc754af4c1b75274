op: qr(x)
doc: The reduced factors Q and R, with the signs that make the diagonal of R positive.
normwise: true

draw:
  x: matrices(matrix_shapes())

reference:
  valid: x.ndim > 1 and full_rank(x[..., :x.shape[-2]])
  forward: qr_factors(x)
  vjp:
    x: qr_vjp(g[0], 0 * g[1], x, *out) + qr_vjp(0 * g[0], g[1], x, *out)  # else one may drown

calls:
  tensorflow: {name: tf.linalg.qr, call: positive_diagonal(*tf.linalg.qr(x))}
  jax: {name: jnp.linalg.qr, call: positive_diagonal(*jnp.linalg.qr(x))}
  torch:
    - {name: torch.linalg.qr, call: positive_diagonal(*torch.linalg.qr(x))}
    - name: torch.qr
      call: positive_diagonal(*torch.qr(x))
  paddle: {name: paddle.linalg.qr, call: positive_diagonal(*paddle.linalg.qr(x))}

aliases:
  tensorflow:
    name: tf.keras.ops.qr
    call: positive_diagonal(*tf.keras.ops.qr(x))
  jax:
    - name: lax.linalg.qr
      call: positive_diagonal(*lax.linalg.qr(x, full_matrices=False))
    - name: jax.scipy.linalg.qr
      call: positive_diagonal(*jax.scipy.linalg.qr(x, mode="economic"))

limits:
  - targets: "tensorflow.*"
    message: QrGrad not implemented with dynamic shapes
    reason: the gradient refuses unknown shapes

examples:
  - args: {x: [[3], [4]]}
    out: [[[0.6], [0.8]], [[5]]]
    cotangent: [[[25], [0]], [[5]]]
    grads: {x: [[6.2], [1.6]]}

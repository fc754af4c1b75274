op: pinv(x)
doc: The pseudo-inverse of a matrix of full rank. At a lower rank it jumps.
normwise: true

draw:
  x: matrices(matrix_shapes())

reference:
  valid: full_rank(x)
  forward: np.linalg.pinv(x)
  cancels: pinv_terms(x, order) if order > 1 else 0.0
  vjp:
    x: pinv_vjp(g, x, out)

complex:
  tensors: x
  forward: factors.pseudo_inverse(x)

calls:
  tensorflow: tf.linalg.pinv(x)
  jax: jnp.linalg.pinv(x)
  torch:
    - torch.linalg.pinv(x)
    - torch.pinverse(x)
  paddle: paddle.linalg.pinv(x)

aliases:
  tensorflow: tf.keras.ops.pinv(x)

examples:
  - args: {x: [[2], [0]]}
    out: [[0.5, 0]]
    cotangent: [[4, 8]]
    grads: {x: [[-1], [2]]}

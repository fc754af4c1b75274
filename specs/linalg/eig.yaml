op: eig(x)
doc: >-
  V exp(Λ / 4) V⁻¹ from the eigenvalues Λ and vectors V, whose order and phases it does not show.
  That is the exponential of x / 4.
normwise: true

draw:
  x: matrices(square_shapes(), bound=8)

reference:
  valid: factors.has_distinct_eigenvalues(x)
  forward: matrix_exponential(x / 4)
  cancels: factors.eigenvector_terms(x, order)
  vjp:
    x: exponential_slope(transposed(x) / 4, g) / 4

calls:
  tensorflow:
    name: tf.linalg.eig
    call: exponential_by(*tf.linalg.eig(x))
  jax:
    name: lax.linalg.eig
    call: >-
      exponential_by(*lax.linalg.eig(x, compute_left_eigenvectors=False,
      enable_eigvec_derivs=True))
  torch:
    name: torch.linalg.eig
    call: exponential_by(*torch.linalg.eig(x))

aliases:
  tensorflow:
    name: tf.keras.ops.eig
    call: exponential_by(*tf.keras.ops.eig(x))

examples:
  - args: {x: [[4, 0], [0, 8]]}
    out: [[2.718281828, 0], [0, 7.389056099]]

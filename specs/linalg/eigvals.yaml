op: eigvals(x)
doc: >-
  The sum of exp(λ / 4) over the eigenvalues λ, whose order it does not show. That is the trace of
  the exponential of x / 4.
normwise: true

draw:
  x: matrices(square_shapes(), bound=8)

reference:
  valid: factors.has_distinct_eigenvalues(x)
  forward: np.sum(np.diagonal(matrix_exponential(x / 4), 0, -2, -1), -1)
  cancels: factors.eigenvector_terms(x, order - 1) / 4
  vjp:
    x: g[..., None, None] * transposed(matrix_exponential(x / 4)) / 4

calls:
  tensorflow:
    name: tf.linalg.eigvals
    call: tf.reduce_sum(tf.math.real(tf.exp(tf.linalg.eigvals(x) / 4)), -1)
  jax:
    name: jnp.linalg.eigvals
    call: jnp.exp(jnp.linalg.eigvals(x) / 4).real.sum(-1)
  torch:
    name: torch.linalg.eigvals
    call: torch.exp(torch.linalg.eigvals(x) / 4).real.sum(-1)

limits:
  - targets: "jax.*"
    derivatives: hvp
    message: Derivatives of non-symmetric eigenvectors are only valid under assumptions
    reason: JAX differentiates eigenvectors only on request

examples:
  - args: {x: [[0, -4], [4, 0]]}
    out: 1.080604612

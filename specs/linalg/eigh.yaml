op: eigh(x)
doc: >-
  The rising eigenvalues of the Hermitian part, and the projection on each one's vector, which has
  no free sign or phase.
normwise: true

draw:
  x: matrices(square_shapes())

reference:
  valid: square(x) and factors.has_distinct_eigenvalues(factors.hermitian(x))
  forward: factors.eigen_parts(x)
  cancels: 1 / np.abs(x).max() ** order # a vector turns by what is left once its own share is taken off

complex: x

calls:
  tensorflow:
    name: tf.linalg.eigh
    call: eigen_parts(*tf.linalg.eigh(hermitian(x)))
  jax:
    name: jnp.linalg.eigh
    call: eigen_parts(*jnp.linalg.eigh(x))
  torch:
    name: torch.linalg.eigh
    call: eigen_parts(*torch.linalg.eigh(hermitian(x)))

aliases:
  tensorflow:
    name: tf.keras.ops.eigh
    call: eigen_parts(*tf.keras.ops.eigh(hermitian(x)))
  jax:
    - name: lax.linalg.eigh
      call: eigen_parts(*lax.linalg.eigh(x)[::-1])
    - name: jax.scipy.linalg.eigh
      call: eigen_parts(*jax.scipy.linalg.eigh(x))

examples:
  - args: {x: [[2, 1], [1, 2]]}
    out: [[1, 3], [[[0.5, -0.5], [-0.5, 0.5]], [[0.5, 0.5], [0.5, 0.5]]]]

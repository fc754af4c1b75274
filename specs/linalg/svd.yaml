op: svd(x)
doc: >-
  The falling singular values, and the outer product of each one's two vectors, which has no free
  sign or phase.
normwise: true

draw:
  x: matrices(matrix_shapes())

reference:
  valid: factors.has_distinct_singular_values(x)
  forward: factors.singular_parts(x)
  cancels: 1 / np.abs(x).max() ** order # a vector turns by what is left once its own share is taken off

complex: x

calls:
  tensorflow:
    name: tf.linalg.svd
    call: outer_products(*tf.linalg.svd(x))
  jax:
    name: jnp.linalg.svd
    call: singular_parts(*jnp.linalg.svd(x, full_matrices=False))
  torch:
    - name: torch.linalg.svd
      call: singular_parts(*torch.linalg.svd(x, full_matrices=False))
    - name: torch.svd
      call: singular_parts(*torch.svd(x), is_adjoint=False)

aliases:
  tensorflow:
    name: tf.keras.ops.svd
    call: singular_parts(*tf.keras.ops.svd(x, False))
  jax:
    - name: lax.linalg.svd
      call: singular_parts(*lax.linalg.svd(x, full_matrices=False))
    - name: jax.scipy.linalg.svd
      call: singular_parts(*jax.scipy.linalg.svd(x, False))

examples:
  - args: {x: [[3, -4]]}
    out: [[5], [[[0.6, -0.8]]]]

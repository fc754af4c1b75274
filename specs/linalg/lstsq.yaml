op: lstsq(a, b)
doc: The least-squares solution of least norm, for a matrix of full rank.
normwise: true

draw:
  a: matrices(matrix_shapes())
  b: floats((*a.shape[:-1], integers(1, 3)), finite=True)

reference:
  valid: full_rank(a) and a.shape[:-1] == b.shape[:-1] and np.all(np.linalg.cond(a) < 100)
  forward: factors.pseudo_inverse(a) @ b

complex: [a, b]

calls:
  tensorflow: tf.linalg.lstsq(a, b)
  jax:
    call: jnp.linalg.lstsq(a, b)[0]
    when: a.ndim == 2
  torch: torch.linalg.lstsq(a, b).solution

aliases:
  tensorflow:
    - call: tf.keras.ops.lstsq(a, b)
      when: a.ndim == 2
    - tf.raw_ops.MatrixSolveLs(matrix=a, rhs=b, l2_regularizer=0.0)

examples:
  - args: {a: [[1], [1]], b: [[2], [4]]}
    out: [[3]]

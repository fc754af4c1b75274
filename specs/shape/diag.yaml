op: diag(x, k=0)
doc: A matrix with the vector x on a diagonal, or a diagonal of the matrix x.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=2, min_size=2, large=False)
  x: floats(shape)
  k: one_of(0, 1, -1)

reference:
  valid: x.ndim == 1 or -x.shape[0] < k < x.shape[-1]
  size: (x.size + abs(k)) ** 2 if x.ndim == 1 else 0
  forward: np.diag(x, k)
  vjp:
    x: move_back(g, x, np.diag(numbered(x), k))

complex: x

calls:
  tensorflow:
    - call: tf.linalg.diag(x, k=k)
      when: x.ndim == 1
    - call: tf.linalg.diag_part(x, k=k)
      when: x.ndim == 2
  jax: jnp.diag(x, k)
  torch: torch.diag(x, k)
  paddle: paddle.diag(x, k)

aliases:
  tensorflow:
    - tf.keras.ops.diag(x, k)
    - tf.experimental.numpy.diag(x, k)
    - call: tf.linalg.tensor_diag(x)
      when: x.ndim == 1 and k == 0
    - call: tf.raw_ops.MatrixDiag(diagonal=x)
      when: x.ndim == 1 and k == 0
    - call: >-
        tf.raw_ops.MatrixDiagV2(diagonal=x, k=k, num_rows=-1, num_cols=-1,
        padding_value=tf.zeros((), x.dtype))
      when: x.ndim == 1
    - call: tf.linalg.tensor_diag_part(x[:min(x.shape), :min(x.shape)])
      when: x.ndim == 2 and k == 0
    - call: tf.raw_ops.MatrixDiagPart(input=x)
      when: x.ndim == 2 and k == 0
    - call: tf.raw_ops.MatrixDiagPartV2(input=x, k=k, padding_value=tf.zeros((), x.dtype))
      when: x.ndim == 2
  jax:
    call: jnp.linalg.diagonal(x, offset=k)
    when: x.ndim == 2

examples:
  - args: {x: [1, 2]}
    out: [[1, 0], [0, 2]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [5, 8]}

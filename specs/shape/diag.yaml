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

examples:
  - args: {x: [1, 2]}
    out: [[1, 0], [0, 2]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [5, 8]}

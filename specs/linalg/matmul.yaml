op: matmul(x, y)
doc: The matrix product, with vectors and broadcast batches as in NumPy.
effort: 2

draw:
  batch: one_of((), (2,), (), (2, 3))
  inner: one_of(3, 1, 4, 2, 33, 0)
  x: floats(usually((*batch, integers(1, 4), inner), (inner,)))
  y: floats(usually((*broadcastable(batch), inner, integers(1, 5)), (inner,)))

reference:
  size: matmul_size(x.shape, y.shape)
  forward: x @ y
  vjp:
    x: matmul_vjp(g, x, y)[0]
    y: matmul_vjp(g, x, y)[1]

complex: [x, y]

calls:
  tensorflow:
    call: x @ y
    when: x.ndim > 1 and y.ndim > 1
  jax: x @ y
  torch:
    - x @ y
    - torch.matmul(x, y)
    - name: __rmatmul__
      call: y.__rmatmul__(x)
    - call: torch.mm(x, y)
      when: x.ndim == y.ndim == 2
    - call: torch.bmm(x, y)
      when: x.ndim == y.ndim == 3 and len(x) == len(y)
    - call: torch.mv(x, y)
      when: (x.ndim, y.ndim) == (2, 1)
    - call: torch.dot(x, y)
      when: x.ndim == y.ndim == 1
  paddle: x @ y

aliases:
  tensorflow:
    - tf.keras.ops.matmul(x, y)
    - tf.experimental.numpy.matmul(x, y)
    - call: tf.linalg.matmul(x, y)
      when: min(x.ndim, y.ndim) > 1
    - call: tf.keras.ops.dot(x, y)
      when: y.ndim < 3
    - call: tf.experimental.numpy.dot(x, y)
      when: y.ndim < 3
    - call: tf.raw_ops.BatchMatMul(x=x, y=y)
      when: x.ndim == y.ndim > 1 and x.shape[:-2] == y.shape[:-2]
    - call: tf.raw_ops.BatchMatMulV3(x=x, y=y, Tout=x.dtype)
      when: min(x.ndim, y.ndim) > 1
    - call: tf.linalg.matvec(x, y)
      when: x.ndim > 1 == y.ndim
  jax:
    - jnp.matmul(x, y)
    - jnp.linalg.matmul(x, y)
    - call: jnp.dot(x, y)
      when: y.ndim < 3
    - call: lax.dot(x, y)
      when: max(x.ndim, y.ndim) < 3
    - call: lax.dot_general(x, y, (((x.ndim - 1,), (0,)), ((), ())))
      when: y.ndim < 3
    - call: lax.batch_matmul(x, y)
      when: x.ndim == y.ndim > 1 and x.shape[:-2] == y.shape[:-2]
    - call: jnp.matvec(x, y)
      when: x.ndim > 1 == y.ndim
    - call: jnp.vecmat(x.conj(), y)
      when: y.ndim > 1 == x.ndim
    - call: lax.ragged_dot(x, jnp.stack([y, y]), jnp.array([1, len(x) - 1]))
      when: x.ndim == y.ndim == 2

limits:
  - targets: tensorflow.*
    message: passed to `tf.linalg.matmul` must be at least rank 2
    reason: the operator takes no vectors

examples:
  - args: {x: [[1, 2]], y: [[3], [4]]}
    out: [[11]]
    cotangent: [[2]]
    grads: {x: [[6, 8]], y: [[2], [4]]}

op: vector_norm(x, axis=None, keepdims=False, ord=2)
doc: The p-norm along some axes. At zero, anything in the dual norm's unit ball is right.

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)
  ord: one_of(2, 1, 2, inf, 3)

reference:
  valid: ord >= 1 and (ord < inf or none_empty(x, axis))
  forward: p_norm(x, axis, keepdims, ord)
  vjp:
    x: p_norm_vjp(g, x, out, axis, ord)

complex:
  tensors: x
  forward: p_norm(np.abs(x), axis, keepdims, ord)

calls:
  tensorflow:
    - call: tf.norm(x, ord, axis, keepdims)
      when: x.dtype.kind == "f" and not isinstance(axis, tuple)  # two axes ask for a matrix norm
    - name: complex norm
      native: tf.norm
      call: tf.math.real(tf.norm(x, ord, axis, keepdims))  # it has the dtype of x
      when: x.dtype.kind == "c" and not isinstance(axis, tuple)
  jax: jnp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)
  torch:
    - torch.linalg.vector_norm(x, ord, axis, keepdims)
    - torch.norm(x, ord, axis, keepdims)
    - call: torch.linalg.norm(x, ord, axis, keepdims)
      when: isinstance(axis, int)
  paddle: paddle.linalg.vector_norm(x, ord, axis, keepdims)

aliases:
  tensorflow:
    - call: tf.math.reduce_euclidean_norm(x, axis, keepdims)
      when: ord == 2 and x.dtype.kind == "f"
    - call: tf.linalg.global_norm([x])
      when: (ord, axis, keepdims, x.dtype.kind) == (2, None, False, "f")
    - call: tf.linalg.normalize(x, ord, axis)[1]
      when: keepdims and isinstance(axis, int) and x.dtype.kind == "f"

examples:
  - args: {x: [[3, -4], [0, 2]], axis: 1}
    out: [5, 2]
    cotangent: [10, 7]
    grads: {x: [[6, -8], [0, 7]]}
  - {args: {x: [3, -4, 1], ord: inf}, out: 4, cotangent: 2, grads: {x: [0, -2, 0]}}

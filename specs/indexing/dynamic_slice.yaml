op: dynamic_slice(x, start, size, axis=0)
doc: A run of slices along one axis, from a start that is known only at run time.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  axis: axis_of(shape)
  size: integers(1, min(shape[axis], 4))
  start: positions((), below=shape[axis] - size + 1, dtypes=["int32"])

reference:
  valid: not start.ndim and 0 <= start <= x.shape[axis] - size
  forward: np.take(x, start + np.arange(size), axis)
  vjp:
    x: move_back(g, x, np.take(numbered(x), start + np.arange(size), axis))

complex: x

calls:
  tensorflow:
    call: >-
      tf.slice(x, start * tf.one_hot(axis % len(x.shape), len(x.shape), dtype=start.dtype),
      [size if at == axis % len(x.shape) else -1 for at in range(len(x.shape))])
  jax: lax.dynamic_slice_in_dim(x, start, size, axis % x.ndim)
  torch: torch.narrow(x, axis, start, size)
  paddle: paddle.slice(x, [axis], [start], [start + size])

aliases:
  tensorflow: >-
    tf.keras.ops.slice(x, start * tf.one_hot(axis % len(x.shape), len(x.shape), dtype=start.dtype),
    [size if at == axis % len(x.shape) else -1 for at in range(len(x.shape))])
  jax:
    - >-
      lax.dynamic_slice(x, [start * (at == axis % x.ndim) for at in range(x.ndim)], [size if at ==
      axis % x.ndim else n for at, n in enumerate(x.shape)])
    - call: lax.dynamic_index_in_dim(x, start, axis % x.ndim)
      when: size == 1

limits:
  - targets: [torch.aot_eager, torch.inductor, torch.vmap]
    reason: torch.narrow reads its start as a Python number, which cannot be traced or batched
    source: https://docs.pytorch.org/docs/stable/func.ux_limitations.html

examples:
  - args: {x: [1, 2, 3, 4], start: 1, size: 2}
    out: [2, 3]
    cotangent: [5, 7]
    grads: {x: [0, 5, 7, 0]}

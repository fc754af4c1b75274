op: gather_nd(x, indices)
doc: Slices of x at the points whose coordinates lie along the last axis of indices.
exact: true
effort: 2

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  depth: integers(1, len(shape))
  indices: positions((*index_shapes(shape, max_rank=2), depth), below=min(shape[:depth]))

reference:
  valid: points_in_range(indices, x.shape)
  size: math.prod((*indices.shape[:-1], *x.shape[indices.shape[-1]:]))
  forward: x[coordinates(indices)]
  vjp:
    x: move_back(g, x, numbered(x)[coordinates(indices)])

complex: x

calls:
  tensorflow: tf.gather_nd(x, indices)
  jax:
    name: x[i, j]
    call: x[tuple(jnp.moveaxis(indices, -1, 0))]
  torch:
    name: x[i, j]
    call: x[indices.unbind(-1)]
  paddle: paddle.gather_nd(x, indices)

limits:
  - targets: ["paddle.static"]
    options: unknown shapes
    message: The shape of grad_output\[0\]
    reason: a static program must know how many coordinates a point has, for the result's rank

examples:
  - args: {x: [[1, 2], [3, 4]], indices: [[1, 0], [0, 1], [1, 0]]}
    out: [3, 2, 3]
    cotangent: [1, 2, 4]
    grads: {x: [[0, 2], [5, 0]]}

op: scatter_nd(indices, updates, shape)
doc: Zeros, with slices added at the points whose coordinates lie along the last axis of indices.

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1, large=False)
  depth: integers(1, len(shape))
  points: index_shapes(shape, max_rank=2) or (1,)
  indices: positions((*points, depth), below=min(shape[:depth]), dtypes=["int32"])
  updates: floats(points + shape[depth:])

reference:
  valid: >-
    indices.ndim > 1 and points_in_range(indices, shape)
    and updates.shape == indices.shape[:-1] + shape[indices.shape[-1]:]
  size: math.prod(shape)
  forward: move_back(updates, np.zeros(shape), numbered(np.zeros(shape))[coordinates(indices)])
  vjp:
    updates: g[coordinates(indices)]

calls:
  tensorflow: tf.scatter_nd(indices, updates, tf.constant(shape, indices.dtype))
  paddle: paddle.scatter_nd(indices, updates, shape)

aliases:
  tensorflow: tf.keras.ops.scatter(indices, updates, shape)

limits:
  - targets: ["paddle.*"]
    options: unknown shapes
    message: Updates has wrong shape
    reason: a static program must know how many coordinates a point has

examples:
  - args: {indices: [[2], [0], [2]], updates: [1, 2, 4], shape: [3]}
    out: [2, 0, 5]
    cotangent: [5, 7, 8]
    grads: {updates: [8, 5, 8]}

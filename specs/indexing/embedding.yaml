op: embedding(indices, weight)
doc: Rows of a table, by index.
exact: true

draw:
  shape: shapes(min_rank=2, max_rank=2, min_size=1)
  weight: floats(shape)
  indices: positions(index_shapes(shape), below=shape[0])

reference:
  valid: weight.ndim == 2 and in_range(indices, len(weight))
  size: indices.size * math.prod(weight.shape[1:])
  forward: weight[indices]
  vjp:
    weight: move_back(g, weight, numbered(weight)[indices])

calls:
  tensorflow: tf.nn.embedding_lookup(weight, indices)
  torch: torch.nn.functional.embedding(indices, weight)
  paddle: paddle.nn.functional.embedding(indices, weight)

aliases:
  jax: >-
    lax.gather(weight, indices[..., None], lax.GatherDimensionNumbers((indices.ndim,), (0,), (0,)),
    (1, weight.shape[1]))

examples:
  - args: {indices: [1, 1], weight: [[1, 2], [3, 4]]}
    out: [[3, 4], [3, 4]]
    cotangent: [[1, 2], [4, 8]]
    grads: {weight: [[0, 0], [5, 10]]}

op: grouped_attention(query, key, value, mask=None, scale=None)
doc: >-
  Attention on (batch, heads, length, features) with a scale, a mask of the keys that are seen, and
  fewer heads of keys than of queries.
effort: 2

draw:
  heads: integers(1, 2)
  features: one_of(4, 8, 1)
  query: floats((integers(1, 2), heads * one_of(2, 1, 3), integers(1, 3), features), finite=True)
  key: floats((query.shape[0], heads, integers(3, 5), features), finite=True)
  value: floats(key.shape, finite=True)
  mask: usually(masks((query.shape[2], key.shape[2]), share=0.8), None)
  scale: one_of(0.25, None, 2.0)

reference:
  valid: >-
    query.ndim == key.ndim == 4 and key.shape == value.shape and len(query) == len(key) and not
    query.shape[1] % key.shape[1] and (mask is None or mask.shape == (query.shape[2], key.shape[2])
    and mask.any(-1).all())
  forward: layers.weights(query, key, mask, scale) @ layers.for_each_head(value, query)
  intermediates: >-
    np.maximum(2 * np.abs(query) @ np.abs(transposed(layers.for_each_head(key, query))), 1).max(-1,
    keepdims=True)
  cancels: >-
    recomputed_scores(query * layers.scale_of(query, scale) * query.shape[-1] ** 0.5,
    layers.for_each_head(key, query), dtype_eps) * (order == 1)
  vjp:
    query: layers.scores_vjp(g, query, key, value, mask, scale) @ layers.for_each_head(key, query)
    key: >-
      layers.over_each_group(transposed(layers.scores_vjp(g, query, key, value, mask, scale)) @
      query, key)
    value: layers.over_each_group(transposed(layers.weights(query, key, mask, scale)) @ g, key)

calls:
  jax: >-
    jax.nn.dot_product_attention(*(t.swapaxes(1, 2) for t in (query, key, value)), mask=mask,
    scale=scale).swapaxes(1, 2)
  torch: >-
    torch.nn.functional.scaled_dot_product_attention(query, key, value, mask, scale=scale,
    enable_gqa=True)

examples:
  - args: {query: [[[[0]], [[5]]]], key: [[[[1], [1], [9]]]], value: [[[[2], [10], [7]]]], mask: [[true, true, false]]}
    out: [[[[6]], [[6]]]]

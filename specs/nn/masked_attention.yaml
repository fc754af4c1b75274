op: masked_attention(query, key, value, mask)
doc: Attention with a mask that is added to the scores, where -inf hides a key.
maskable: mask

draw:
  leading: (integers(1, 2), integers(1, 2))
  features: one_of(4, 1, 3, 8)  # the fused kernels of a card want a multiple of 8
  queries: integers(1, 3) if features < 8 else one_of(2, 66, 1)  # and work in tiles
  keys: integers(2, 5) if features < 8 else one_of(8, 66, 5)
  query: floats((*leading, queries, features), finite=True)
  key: floats((*leading, keys, features), finite=True)
  value: floats((*leading, keys, features), finite=True)
  mask: floats((*usually(leading, (1, 1)), queries, keys))

reference:
  valid: >-
    query.ndim == mask.ndim == 4 and key.shape == value.shape and query.shape[:2] == key.shape[:2]
  forward: attention_weights(query, key, False, mask) @ value
  intermediates: np.maximum(np.abs(query) @ np.abs(transposed(key)), 1).max(-1, keepdims=True)
  cancels: recomputed_scores(query, key, dtype_eps, mask) * (order == 1)
  vjp:
    query: attention_scores_vjp(g, query, key, value, False, mask) @ key
    key: transposed(attention_scores_vjp(g, query, key, value, False, mask)) @ query
    value: transposed(attention_weights(query, key, False, mask)) @ g
    mask: attention_scores_vjp(g, query, key, value, False, mask) * math.sqrt(query.shape[-1])

calls:
  jax:
    - call: >-
        jax.nn.dot_product_attention(*(t.swapaxes(1, 2) for t in (query, key, value)),
        bias=mask).swapaxes(1, 2)
    - name: cuDNN attention
      call: >-
        jax.nn.dot_product_attention(*(t.swapaxes(1, 2) for t in (query, key, value)),
        bias=mask, implementation="cudnn").swapaxes(1, 2)
      devices: gpu
      when: query.shape[-1] % 8 == 0
  torch:
    - call: &torch >-
        torch.nn.functional.scaled_dot_product_attention(query, key, value, mask)
    - name: efficient attention
      call: *torch
      devices: gpu
      context: attention_by("EFFICIENT_ATTENTION")
      when: query.shape[-1] % 8 == 0
    - name: cuDNN attention
      call: *torch
      devices: gpu
      context: attention_by("CUDNN_ATTENTION")
      when: query.shape[-1] % 8 == 0
    - name: math attention
      call: *torch
      devices: gpu
      context: attention_by("MATH")
  paddle:
    call: >-
      paddle.nn.functional.scaled_dot_product_attention(*[t.transpose([0, 2, 1, 3])
      for t in (query, key, value)], mask).transpose([0, 2, 1, 3])

limits:
  - spellings: [cuDNN attention]
    dtypes: [float32, float64]
    reason: this kernel is for half precision only
    source: https://github.com/pytorch/pytorch/blob/main/aten/src/ATen/native/transformers/cuda/sdp_utils.cpp
  - spellings: efficient attention
    dtypes: float64
    reason: this kernel has no float64
    source: https://github.com/pytorch/pytorch/blob/main/aten/src/ATen/native/transformers/cuda/sdp_utils.cpp
  - spellings: [efficient attention, cuDNN attention]
    message: "No available kernel|NotImplementedError: Unsupported sequence length"
    reason: this kernel refuses these shapes or strides

examples:
  - args:
      query: [[[[0]]]]
      key: [[[[1], [5], [3]]]]
      value: [[[[2], [7], [10]]]]
      mask: [[[[0, -.inf, 0]]]]
    out: [[[[6]]]]
    cotangent: [[[[2]]]]
    grads: {query: [[[[8]]]], value: [[[[1], [0], [1]]]], mask: [[[[-4, 0, 4]]]]}

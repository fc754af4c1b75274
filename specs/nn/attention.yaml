op: attention(query, key, value, is_causal=False)
doc: Scaled dot-product attention on tensors (batch, heads, length, features).

draw:
  leading: (integers(1, 2), integers(1, 2))
  is_causal: one_of(False, True)
  features: one_of(4, 1, 3, 8)  # the fused kernels of a card want a multiple of 8
  length: integers(1, 4) if features < 8 else one_of(4, 66, 17, 1)  # and work in tiles
  query: floats((*leading, length if is_causal else integers(1, 3), features), finite=True)
  key: floats((*leading, length, features), finite=True)
  value: floats((*leading, length, features), finite=True)

reference:
  valid: >-
    query.ndim == 4 and key.shape == value.shape and query.shape[:2] == key.shape[:2]
    and (not is_causal or query.shape == key.shape)
  forward: attention_weights(query, key, is_causal) @ value
  intermediates: np.maximum(np.abs(query) @ np.abs(transposed(key)), 1).max(-1, keepdims=True)
  cancels: recomputed_scores(query, key, dtype_eps) * (order == 1)
  vjp:
    query: attention_scores_vjp(g, query, key, value, is_causal) @ key
    key: transposed(attention_scores_vjp(g, query, key, value, is_causal)) @ query
    value: transposed(attention_weights(query, key, is_causal)) @ g

calls:
  jax:
    - call: >-
        jax.nn.dot_product_attention(*(t.swapaxes(1, 2) for t in (query, key, value)),
        is_causal=is_causal).swapaxes(1, 2)
    - name: cuDNN attention
      call: >-
        jax.nn.dot_product_attention(*(t.swapaxes(1, 2) for t in (query, key, value)),
        is_causal=is_causal, implementation="cudnn").swapaxes(1, 2)
      devices: gpu
      when: query.shape[-1] % 8 == 0
  torch:
    - call: &torch >-
        torch.nn.functional.scaled_dot_product_attention(query, key, value, is_causal=is_causal)
    - name: flash attention
      call: *torch
      devices: gpu
      context: attention_by("FLASH_ATTENTION")
      when: query.shape[-1] % 8 == 0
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
      for t in (query, key, value)], is_causal=is_causal).transpose([0, 2, 1, 3])

aliases:
  tensorflow:
    name: tf.keras.ops.dot_product_attention
    call: >-
      tf.transpose(tf.keras.ops.dot_product_attention(*(tf.transpose(t, [0, 2, 1, 3]) for t in
      (query, key, value)), is_causal=is_causal), [0, 2, 1, 3])

limits:
  - spellings: [flash attention, cuDNN attention]
    dtypes: [float32, float64]
    reason: this kernel is for half precision only
    source: https://github.com/pytorch/pytorch/blob/main/aten/src/ATen/native/transformers/cuda/sdp_utils.cpp
  - spellings: efficient attention
    dtypes: float64
    reason: this kernel has no float64
    source: https://github.com/pytorch/pytorch/blob/main/aten/src/ATen/native/transformers/cuda/sdp_utils.cpp
  - spellings: [flash attention, efficient attention, cuDNN attention]
    message: "No available kernel|NotImplementedError: Unsupported sequence length"
    reason: this kernel refuses these shapes or strides

examples:
  - args: {query: [[[[0]]]], key: [[[[1], [3]]]], value: [[[[2], [10]]]]}
    out: [[[[6]]]]
    cotangent: [[[[2]]]]
    grads: {query: [[[[8]]]], key: [[[[0], [0]]]], value: [[[[1], [1]]]]}

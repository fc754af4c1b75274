op: quantile(x, q, axis=None, keepdims=False)
doc: The value a share q of the way through the sorted values, by linear interpolation.

draw:
  shape: shapes(min_rank=1, max_rank=4, large=False)
  x: floats(shape)
  q: numbers(0, 1)
  axis: one_of(axis_of(shape), None, axis_of(shape))
  keepdims: one_of(False, True)

reference:
  valid: x.ndim and none_empty(x, axis) and 0 <= q <= 1
  forward: quantile(x, q, axis, keepdims)
  vjp:
    x: quantile_vjp(g, x, q, axis)

calls:
  jax: jnp.quantile(x, q, axis, keepdims=keepdims)
  torch: torch.quantile(x, q, axis, keepdims)
  paddle: paddle.quantile(x, q, axis, keepdims)

aliases:
  tensorflow:
    - tf.keras.ops.quantile(x, q, axis, keepdims=keepdims)
    - tf.keras.ops.percentile(x, 100 * q, axis, keepdims=keepdims)
  jax: jnp.percentile(x, 100 * q, axis, keepdims=keepdims)

limits:
  - targets: torch.*
    message: quantile\(\) input tensor must be non-empty
    reason: PyTorch refuses an empty input, also where the reduced axis is not empty
    source: https://github.com/pytorch/pytorch/blob/main/aten/src/ATen/native/Sorting.cpp

examples:
  - {args: {x: [7, 1, 5, 9], q: 0.25}, out: 4, cotangent: 4, grads: {x: [0, 1, 3, 0]}}

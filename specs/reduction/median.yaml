op: median(x, axis=None, keepdims=False)
doc: The middle value along an axis, or the mean of the two middle values.

draw:
  shape: shapes(min_rank=1, max_rank=4, large=False)
  x: floats(shape)
  axis: one_of(axis_of(shape), None, axis_of(shape))
  keepdims: one_of(False, True)

reference:
  valid: x.ndim and none_empty(x, axis)
  forward: quantile(x, 0.5, axis, keepdims)
  vjp:
    x: quantile_vjp(g, x, 0.5, axis)

calls:
  jax: jnp.median(x, axis, keepdims=keepdims)
  torch:
    - name: median
      call: torch.median(x, axis, keepdims).values
      when: axis is not None
    - name: median of all
      call: torch.median(x)
      when: axis is None and not keepdims
  paddle: paddle.median(x, axis, keepdims).astype(x.dtype)  # it is documented to give float32

aliases:
  tensorflow: tf.keras.ops.median(x, axis, keepdims)

conventions:
  - name: the lower of the two middle values
    situation: an even count
    otherwise: the mean of the two middle values
    framework: torch
    source: https://docs.pytorch.org/docs/stable/generated/torch.median.html
    forward: quantile(x, 0.5, axis, keepdims, lower=True)
    vjp:
      x: quantile_vjp(g, x, 0.5, axis, lower=True)

examples:
  - {args: {x: [7, 1, 4], axis: 0}, out: 4, cotangent: 3, grads: {x: [0, 0, 3]}}
  - {args: {x: [7, 1, 4, 2]}, out: 3, cotangent: 3, grads: {x: [0, 0, 1.5, 1.5]}}

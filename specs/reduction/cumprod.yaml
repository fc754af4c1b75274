op: cumprod(x, axis=0)
doc: The product so far along one axis. It is smooth at zeros.

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)

reference:
  forward: running(np.multiply, x, axis)
  intermediates: running_products(x, axis, order)
  vjp:
    x: cumprod_vjp(g, x, out, axis)

complex:
  tensors: x
  cancels: np.abs(np.cumprod(x, axis)).max(axis, keepdims=True, initial=0) / x ** order

calls:
  tensorflow: {call: "tf.math.cumprod(x, axis)", tensors: [axis]}
  jax: jnp.cumprod(x, axis)
  torch: torch.cumprod(x, axis)
  paddle: paddle.cumprod(x, axis)

aliases:
  tensorflow:
    - tf.keras.ops.cumprod(x, axis)
    - tf.experimental.numpy.cumprod(x, axis)
  jax:
    - jnp.cumulative_prod(x, axis=axis)
    - lax.cumprod(x, axis % x.ndim)

examples:
  - {args: {x: [2, 3, 5]}, out: [2, 6, 30], cotangent: [1, 2, 4], grads: {x: [67, 44, 24]}}

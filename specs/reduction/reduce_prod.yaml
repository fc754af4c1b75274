op: reduce_prod(x, axis=None, keepdims=False)
doc: The product along some axes. Each element's slope is the product of the others.

draw:
  shape: shapes()
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)

reference:
  forward: product(x, axis, keepdims)
  intermediates: partial_products(x, axis)
  vjp:
    x: unreduce(g, x, axis) * product_of_others(x, axis)

complex:
  tensors: x
  cancels: product(x, axis, True) / x ** order * (order > 1)  # by way of a division

calls:
  tensorflow: {call: "tf.reduce_prod(x, axis, keepdims)", tensors: [axis]}
  jax: jnp.prod(x, axis, keepdims=keepdims)
  torch:
    - call: torch.prod(x, axis, keepdims)
      when: isinstance(axis, int)
    - name: prod of all
      call: torch.prod(x)
      when: axis is None and not keepdims
  paddle: paddle.prod(x, axis, keepdims)

aliases:
  tensorflow:
    - tf.keras.ops.prod(x, axis, keepdims=keepdims)
    - tf.experimental.numpy.prod(x, axis, keepdims=keepdims)
  jax:
    call: lax.reduce_prod(x, positive_axes(x, axis))
    when: not keepdims

examples:
  - args: {x: [[2, 5, 3], [4, 1, 0.5]], axis: 1}
    out: [30, 2]
    cotangent: [1, 2]
    grads: {x: [[15, 6, 10], [1, 4, 8]]}

op: flip(x, axis)
doc: The order reversed along some axes.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  some: axes(shape)
  axis: some if isinstance(some, tuple) else (some or 0,)

reference:
  valid: isinstance(axis, tuple)
  forward: np.flip(x, axis)
  vjp:
    x: move_back(g, x, np.flip(numbered(x), axis))

complex: x

calls:
  tensorflow: {call: "tf.reverse(x, axis)", tensors: [axis]}
  jax: jnp.flip(x, axis)
  torch:
    - torch.flip(x, axis)
    - call: torch.flipud(x)
      when: "[at % x.ndim for at in axis] == [0]"
    - call: torch.fliplr(x)
      when: "[at % x.ndim for at in axis] == [1]"
  paddle: paddle.flip(x, axis)

examples:
  - args: {x: [1, 2, 3], axis: [0]}
    out: [3, 2, 1]
    cotangent: [5, 6, 7]
    grads: {x: [7, 6, 5]}

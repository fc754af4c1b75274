op: cumsum(x, axis=0, reverse=False)
doc: The sum so far along one axis.

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  axis: axis_of(shape)
  reverse: one_of(False, False, True)

reference:
  forward: running_sum(x, axis, reverse)
  vjp:
    x: running_sum(g, axis, not reverse)

complex: x

calls:
  tensorflow: {call: "tf.cumsum(x, axis, reverse=reverse)", tensors: [axis]}
  jax: lax.cumsum(x, axis % x.ndim, reverse)
  torch: {call: "torch.cumsum(x, axis)", when: not reverse}
  paddle: {call: "paddle.cumsum(x, axis)", when: not reverse}

examples:
  - {args: {x: [2, 1, 5]}, out: [2, 3, 8], cotangent: [1, 2, 4], grads: {x: [7, 6, 4]}}

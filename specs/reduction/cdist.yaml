op: cdist(x, y, p=2)
doc: The distance from each row of x to each row of y.

draw:
  batch: one_of((), (2,))
  features: integers(1, 4)
  x: floats((*batch, integers(1, 3), features), finite=True)
  y: floats((*batch, integers(1, 4), features), finite=True)
  p: one_of(2, 1, inf, 3)

program: vector_norm(expand_dims(x, -2) - expand_dims(y, -3), axis=-1, ord=p)

calls:
  torch: torch.cdist(x, y, p)
  paddle: paddle.cdist(x, y, p)

aliases:
  tensorflow:
    call: tf.keras.ops.cdist(x, y)
    when: p == 2

examples:
  - args: {x: [[4, 6]], y: [[1, 2], [4, 4]]}
    out: [[5, 2]]

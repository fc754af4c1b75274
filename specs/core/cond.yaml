op: cond(pred, true_fn, false_fn)
doc: Runs one of two branches. Only the branch that runs contributes to the gradient.
effort: 6
tensors: {pred: mask}

draw:
  shape: shapes(max_rank=3, large=False)
  x: floats(shape)
  y: floats(shape)
  k: positions((), below=2, dtypes=["int32"], in_range=True)
  j: positions((), below=3, dtypes=["int32"], in_range=True)
  pred: predicates(x, k)
  arms: branch_set(2, x, y, j)
  true_fn: arms[0]
  false_fn: arms[1]
  within: around(arms, x, j)

reference:
  inline: run_cond(tape, pred, true_fn, false_fn)

calls:
  tensorflow: tf.cond(pred, true_fn, false_fn)
  jax: lax.cond(pred, true_fn, false_fn)
  torch: torch.cond(pred, fresh(true_fn), fresh(false_fn))
  paddle: paddle.static.nn.cond(pred, true_fn, false_fn)

aliases:
  tensorflow: tf.keras.ops.cond(pred, true_fn, false_fn)

examples:
  - program: &square_or_triple "cond(x > 0, lambda: x * x, lambda: 3.0 * x)"
    args: {x: 2}
    out: 4
    grads: {x: 4}
  - {program: *square_or_triple, args: {x: -2}, out: -6, grads: {x: 3}}
  - {program: *square_or_triple, args: {x: 0}, out: 0, grads: {x: 3}}

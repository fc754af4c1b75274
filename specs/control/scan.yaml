op: scan(combine_fn, init, xs, reverse=False)
doc: Carries a value along the first axis of xs. It gives the last carry and the stacked outputs.
effort: 2

draw:
  shape: shapes(max_rank=2, large=False)
  init: floats(shape)
  xs: floats((one_of(3, 1, 2, 4), *shape))
  y: floats(shape)
  j: positions((), below=3, dtypes=["int32"], in_range=True)
  combine_fn: scan_steps(y, j)
  reverse: one_of(False, False, True)

reference:
  inline: run_scan(tape, combine_fn, init, xs, reverse)

calls:
  tensorflow:
    name: tf.scan
    call: scan_with_outputs(combine_fn, init, xs, reverse)
  jax: lax.scan(combine_fn, init, xs, reverse=reverse)
  torch: torch._higher_order_ops.scan(fresh(combine_fn), plain(init), xs, reverse=reverse)

examples:
  - program: "scan(lambda c, s: (c * s, c + s), x, xs)"
    args: {x: 2, xs: [3, 4]}
    out: [24, [5, 10]]
    cotangent: [1, [10, 100]]
    grads: {x: 322, xs: [218, 106]}

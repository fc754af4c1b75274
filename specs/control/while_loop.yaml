op: while_loop(cond_fn, body_fn, init)
doc: Runs a body on a tuple of carried tensors for as long as a predicate holds.
effort: 4
tensors: {init: any}

draw:
  shape: shapes(max_rank=3, large=False)
  x: floats(shape)
  y: floats(shape)
  n: positions((), below=4, dtypes=["int32"], in_range=True)
  j: positions((), below=3, dtypes=["int32"], in_range=True)
  loop: loops(x, y, n)
  cond_fn: loop.test
  body_fn: loop.body
  init: loop.init
  within: around(loop, x, j)

reference:
  inline: run_while(tape, cond_fn, body_fn, init)

calls:
  tensorflow: tf.while_loop(cond_fn, body_fn, init, maximum_iterations=128)
  jax:
    name: lax.while_loop
    call: "lax.while_loop(lambda c: cond_fn(*c), lambda c: tuple(body_fn(*c)), tuple(init))"
  torch: torch.while_loop(cond_fn, fresh(body_fn), tuple(map(plain, init)))
  paddle: paddle.static.nn.while_loop(cond_fn, body_fn, list(init))

aliases:
  tensorflow: tf.keras.ops.while_loop(cond_fn, body_fn, tuple(init), 128)

examples:
  - program: &power "while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1]"
    args: {x: [1, 2], n: 2}
    out: [1, 8]
    grads: {x: [3, 12]}
  - {program: *power, args: {x: [1, 2], n: 0}, out: [1, 2], grads: {x: [1, 1]}}

op: switch_case(index, branches, default=None)
doc: Runs the branch at an index. Out of range, it runs the default, or else the last branch.
effort: 5
tensors: {index: index}
out_of_range: runs the default, or else the last branch

draw:
  shape: shapes(max_rank=3, large=False)
  x: floats(shape)
  y: floats(shape)
  count: integers(1, 5)
  extra: one_of(0, 1)
  index: positions((), below=count + extra, dtypes=["int32"])
  j: positions((), below=3, dtypes=["int32"], in_range=True)
  arms: branch_set(count + extra, x, y, j)
  branches: list(arms.functions[:count])
  default: arms[count] if extra else None
  within: around(arms, x, j)

reference:
  inline: run_switch(tape, index, branches, default)

calls:
  tensorflow: tf.switch_case(index, branches, default)
  jax: lax.switch(index, [*branches, default] if default else branches)
  torch:
    name: nested torch.cond
    native: torch.cond
    call: nested_cond(index, branches if default is None else [*branches, default])
  paddle: paddle.static.nn.switch_case(index, list(enumerate(branches)), default)

conventions:
  - name: the index is clamped
    framework: jax
    source: https://docs.jax.dev/en/latest/_autosummary/jax.lax.switch.html
    inline: run_switch(tape, index, branches, default, clamp=True)

examples:
  - program: &three "switch_case(k, [lambda: x * x, lambda: 3.0 * x], default=lambda: -x)"
    args: {x: [1, 2], k: 0}
    cotangent: [1, 10]
    grads: {x: [2, 40]}
  - {program: *three, args: {x: [1, 2], k: 1}, cotangent: [1, 10], grads: {x: [3, 30]}}
  - {program: *three, args: {x: [1, 2], k: 7}, cotangent: [1, 10], grads: {x: [-1, -10]}}

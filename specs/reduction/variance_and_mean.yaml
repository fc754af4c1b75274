op: variance_and_mean(x, axis=None, keepdims=False, ddof=0)
doc: Both from one pass.

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)
  ddof: one_of(0, 1, 0)

program: >-
  (variance(x, axis=axis, keepdims=keepdims, ddof=ddof), reduce_mean(x, axis=axis,
  keepdims=keepdims))

calls:
  torch: torch.var_mean(x, axis, correction=ddof, keepdim=keepdims)

examples:
  - args: {x: [1, 5]}
    out: [4, 3]

op: greedy_max(x, axis=None, keepdims=False)
extends: reduce_max
draw:
  shape: one_of((3,), (2, 3))
  axis: None
  keepdims: false
calls:
  torch:
    import: kernels
    call: kernels.TiesTakeAll.apply(x)
examples: []

op: row_max(x, axis=-1, keepdims=False)
extends: reduce_max
draw:
  shape: shapes(min_rank=1)
  axis: -1
  keepdims: False
calls:
  torch:
    import: torch_ops
    call: torch_ops.RowMax.apply(x)
examples:
  - {args: {x: [[1, 5, 2]]}, cotangent: [3], out: [5], grads: {x: [[0, 3, 0]]}}

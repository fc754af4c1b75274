op: centred(x, axis=-1)
doc: Subtracts the mean along an axis.
elementwise: false
exact: false
normwise: true
skips_nan: false
effort: 0.5
derivatives: [vjp, jvp, hvp]
vmap: true
tensors: {x: float}
draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape, edges=(2.5,))
  axis: axis_of(shape)
reference:
  import: math
  valid: x.size > 0
  forward: x - np.mean(x, axis, keepdims=True)
  intermediates: 1 + np.abs(x).sum(axis)
  amplifies: 1
  cancels: 1 / order
  vjp:
    x: g - np.mean(g, axis, keepdims=True)
  jvp: t_x - np.mean(t_x, axis, keepdims=True)
  hvp:
    x: 0 * t_x
calls:
  torch:
    - x - x.mean(axis, keepdim=True)
    - {name: by sum, call: "x - x.sum(axis, True) / x.shape[axis]", when: x.ndim > 0, scalars: [], tensors: []}
conventions:
  - {name: the same, framework: torch, spelling: by sum, source: https://example.org/centred, valid: x.size > 0}
limits:
  - {reason: no half precision, targets: torch.*, ops: centred, spellings: by sum, derivatives: hvp, dtypes: [float16], devices: cpu, options: [], larger_than: 1}
  - {reason: a refusal, message: not on Sundays}
examples:
  - {args: {x: [1, 3]}, cotangent: [1, 0], out: [-1, 1], grads: {x: [0.5, -0.5]}}
  - {program: "centred(x * 2.0)", args: {x: [1, 3]}, out: [-2, 2]}

op: slice(x, start=None, stop=None, step=1, axis=0)
doc: Python's slice along one axis.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  start: one_of(1, None, -2, 0, 9)
  stop: one_of(None, -1, 3, None, 99)
  step: one_of(1, 2, -1, 1, -2, 3)
  axis: axis_of(shape)

reference:
  forward: x[along(x, axis, slice(start, stop, step))]
  vjp:
    x: move_back(g, x, numbered(x)[along(x, axis, slice(start, stop, step))])

complex: x

calls:
  tensorflow: &slicing
    name: x[a:b:c]
    call: x[(slice(None),) * (axis % len(x.shape)) + (slice(start, stop, step),)]
  jax: *slicing
  torch:
    - {<<: *slicing, when: step > 0}
    - call: torch.ops.aten.slice(x, axis, start, stop, step)
      when: step > 0
    - call: torch.narrow_copy(x, axis, start, x.shape[axis] - start)
      when: stop is None and step == 1 and 0 <= (-1 if start is None else start) <= x.shape[axis]
  paddle: *slicing

examples:
  - args: {x: [1, 2, 3, 4], start: 1, step: 2}
    out: [2, 4]
    cotangent: [5, 7]
    grads: {x: [0, 5, 0, 7]}

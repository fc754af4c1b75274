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

aliases:
  jax:
    - call: lax.slice_in_dim(x, *slice(start, stop).indices(x.shape[axis])[:2], step, axis % x.ndim)
      when: step > 0 and range(x.shape[axis])[start:stop]
    - call: >-
        lax.slice(x, *zip(*(slice(start, stop, step).indices(n) if at == axis % x.ndim else (0, n,
        1) for at, n in enumerate(x.shape))))
      when: step > 0 and range(x.shape[axis])[start:stop]
    - call: jnp.delete(x, np.delete(np.arange(x.shape[axis]), slice(start, stop, step)), axis)
      when: step > 0

examples:
  - args: {x: [1, 2, 3, 4], start: 1, step: 2}
    out: [2, 4]
    cotangent: [5, 7]
    grads: {x: [0, 5, 0, 7]}

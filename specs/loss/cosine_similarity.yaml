op: cosine_similarity(x, y, axis=-1)
doc: The cosine of the angle between vectors. Frameworks clamp short ones differently, so none is.

draw:
  shape: shapes(min_rank=1, max_rank=4, min_size=1)
  x: floats(shape)
  y: floats(shape)
  axis: axis_of(shape)

reference:
  valid: x.shape == y.shape and not any(np.any(p_norm(t, axis, True, 2) < 1e-3) for t in (x, y))
  forward: np.sum(x / p_norm(x, axis, True, 2) * (y / p_norm(y, axis, True, 2)), axis)
  vjp:
    x: l2_normalize_vjp(np.expand_dims(g, axis) * (y / p_norm(y, axis, True, 2)), x, axis, 0)
    y: l2_normalize_vjp(np.expand_dims(g, axis) * (x / p_norm(x, axis, True, 2)), y, axis, 0)

calls:
  torch: torch.nn.functional.cosine_similarity(x, y, axis)
  paddle: paddle.nn.functional.cosine_similarity(x, y, axis)

examples:
  - args: {x: [3, 4], y: [2, 0]}
    out: 0.6
    cotangent: 25
    grads: {x: [3.2, -2.4], y: [0, 10]}

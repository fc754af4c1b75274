op: pad(x, pad_width, mode="constant")
doc: Zeros, or copies of x, before and after it along each axis.
exact: true

draw:
  rank: one_of(3, 4, 3, 5)
  x: floats((integers(1, 2), 2, *(integers(3, 4) for _ in range(rank - 2))))
  pad_width: ((0, 0), (0, 0), *((integers(0, 2), integers(0, 2)) for _ in range(rank - 2)))
  mode: one_of("constant", "reflect", "edge", "wrap", "symmetric")

reference:
  valid: np.shape(pad_width) == (x.ndim, 2) and (mode == "constant" or all(np.max(pad_width, 1) < x.shape))
  size: math.prod((x.shape + np.broadcast_to(pad_width, (x.ndim, 2)).sum(1)).tolist())
  forward: np.pad(x, pad_width, mode)
  vjp:
    x: move_back(g, x, np.pad(numbered(x), pad_width, mode))

complex: x

calls:
  tensorflow:
    call: tf.pad(x, pad_width, mode.upper())
    when: mode in ("constant", "reflect", "symmetric")
    tensors: [pad_width]
  jax: jnp.pad(x, pad_width, mode)
  torch:
    - call: >-
        torch.nn.functional.pad(x, sum(pad_width[:1:-1], ()),
        {"edge": "replicate", "wrap": "circular"}.get(mode, mode))
      when: &images x.ndim > 2 and not np.any(pad_width[:2]) and mode != "symmetric"
    - call: torch.constant_pad_nd(x, sum(pad_width[::-1], ()))
      when: mode == "constant"
  paddle:
    call: >-
      paddle.nn.functional.pad(x, sum(pad_width[:1:-1], ()),
      {"edge": "replicate", "wrap": "circular"}.get(mode, mode))
    when: *images

aliases:
  tensorflow:
    - call: tf.keras.ops.pad(x, pad_width, mode)
      when: mode in ("constant", "reflect", "symmetric")
    - call: tf.experimental.numpy.pad(x, pad_width, mode)
      when: mode in ("constant", "reflect", "symmetric")
  jax:
    call: lax.pad(x, jnp.zeros((), x.dtype), [(*ends, 0) for ends in pad_width])
    when: mode == "constant"

examples:
  - args: {x: [[[1, 2, 3]]], pad_width: [[0, 0], [0, 0], [1, 0]], mode: reflect}
    out: [[[2, 1, 2, 3]]]
    cotangent: [[[5, 6, 7, 8]]]
    grads: {x: [[[6, 12, 8]]]}

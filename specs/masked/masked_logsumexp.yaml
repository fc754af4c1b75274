op: masked_logsumexp(x, mask, axis=-1, keepdims=False)
doc: The logsumexp of the elements where the mask holds.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)
  keepdims: one_of(False, True)

program: logsumexp(where(mask, x, -inf), axis=axis, keepdims=keepdims)

calls:
  jax:
    call: jax.nn.logsumexp(x, axis, keepdims=keepdims, where=mask)
    when: x.shape == mask.shape
  torch:
    call: torch.masked.logsumexp(x, axis, keepdim=keepdims, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: 3.126928011

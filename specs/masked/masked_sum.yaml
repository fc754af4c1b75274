op: masked_sum(x, mask, axis=-1, keepdims=False)
doc: The sum of the elements where the mask holds.

draw:
  shape: shapes(min_rank=1, max_rank=3, min_size=1, large=False)
  x: floats(shape)
  mask: masks(shape)
  axis: axis_of(shape)
  keepdims: one_of(False, True)

program: reduce_sum(where(mask, x, 0.0), axis=axis, keepdims=keepdims)

complex: x

calls:
  jax:
    call: jnp.sum(x, axis, keepdims=keepdims, where=mask)
    when: x.shape == mask.shape
  torch:
    call: torch.masked.sum(x, axis, keepdim=keepdims, mask=mask)
    when: x.shape == mask.shape

examples:
  - args: {x: [1, 9, 3], mask: [true, false, true]}
    out: 4

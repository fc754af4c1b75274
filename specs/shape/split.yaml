op: split(x, sections, axis=0)
doc: Cuts x along an axis into a tuple of equal parts.
exact: true

draw:
  part: shapes(min_rank=1, min_size=1)
  axis: axis_of(part)
  sections: integers(2, 3)
  x: floats(resized(part, axis, sections * part[axis]))
  within: one_of(code("out"), code("out[1]"), code("out[0] * out[1]"))

reference:
  forward: np.split(x, sections, axis)
  vjp:
    x: np.concatenate(g, axis)

calls:
  tensorflow: tf.split(x, sections, axis)
  jax: jnp.split(x, sections, axis)
  torch:
    - torch.split(x, x.shape[axis] // sections, axis)
    - torch.chunk(x, sections, axis)
    - torch.tensor_split(x, sections, axis)
    - torch.split_with_sizes(x, [x.shape[axis] // sections] * sections, axis)
    - torch.split_with_sizes_copy(x, [x.shape[axis] // sections] * sections, axis)
    - torch.unsafe_chunk(x, sections, axis)
    - torch.unsafe_split(x, x.shape[axis] // sections, axis)
    - call: torch.vsplit(x, sections)
      when: x.ndim > 1 and axis % x.ndim == 0
    - call: torch.hsplit(x, sections)
      when: axis % x.ndim == min(x.ndim - 1, 1)
    - call: torch.dsplit(x, sections)
      when: axis % x.ndim == 2
  paddle: paddle.split(x, sections, axis)

examples:
  - args: {x: [1, 2, 3, 4], sections: 2}
    out: [[1, 2], [3, 4]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [5, 6, 7, 8]}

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

aliases:
  tensorflow:
    - tf.keras.ops.split(x, sections, axis)
    - tf.experimental.numpy.split(x, sections, axis)
    - tf.keras.ops.array_split(x, sections, axis)
    - call: tf.keras.ops.vsplit(x, sections)
      when: x.ndim > 1 and axis % x.ndim == 0
    - call: tf.experimental.numpy.vsplit(x, sections)
      when: x.ndim > 1 and axis % x.ndim == 0
    - call: tf.keras.ops.hsplit(x, sections)
      when: axis % x.ndim == 1
    - call: tf.experimental.numpy.hsplit(x, sections)
      when: axis % x.ndim == 1
    - call: tf.keras.ops.dsplit(x, sections)
      when: axis % x.ndim == 2
    - call: tf.experimental.numpy.dsplit(x, sections)
      when: axis % x.ndim == 2
  jax:
    - jnp.array_split(x, sections, axis)
    - lax.split(x, [x.shape[axis] // sections] * sections, axis % x.ndim)
    - call: jnp.vsplit(x, sections)
      when: x.ndim > 1 and axis % x.ndim == 0
    - call: jnp.hsplit(x, sections)
      when: axis % x.ndim == 1
    - call: jnp.dsplit(x, sections)
      when: axis % x.ndim == 2

examples:
  - args: {x: [1, 2, 3, 4], sections: 2}
    out: [[1, 2], [3, 4]]
    cotangent: [[5, 6], [7, 8]]
    grads: {x: [5, 6, 7, 8]}

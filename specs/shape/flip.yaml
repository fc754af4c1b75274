op: flip(x, axis)
doc: The order reversed along some axes.
exact: true

draw:
  shape: shapes(min_rank=1)
  x: floats(shape)
  some: axes(shape)
  axis: some if isinstance(some, tuple) else (some or 0,)

reference:
  valid: isinstance(axis, tuple)
  forward: np.flip(x, axis)
  vjp:
    x: move_back(g, x, np.flip(numbered(x), axis))

complex: x

calls:
  tensorflow: {call: "tf.reverse(x, axis)", tensors: [axis]}
  jax: jnp.flip(x, axis)
  torch:
    - torch.flip(x, axis)
    - call: torch.flipud(x)
      when: "[at % x.ndim for at in axis] == [0]"
    - call: torch.fliplr(x)
      when: "[at % x.ndim for at in axis] == [1]"
  paddle: paddle.flip(x, axis)

aliases:
  tensorflow:
    - tf.keras.ops.flip(x, axis)
    - tf.experimental.numpy.flip(x, axis)
    - call: tf.keras.ops.flipud(x)
      when: axis == (0,)
    - call: tf.experimental.numpy.flipud(x)
      when: axis == (0,)
    - call: tf.keras.ops.fliplr(x)
      when: "[at % x.ndim for at in axis] == [1]"
    - call: tf.experimental.numpy.fliplr(x)
      when: "[at % x.ndim for at in axis] == [1]"
    - >-
      tf.raw_ops.Reverse(tensor=x, dims=[at in np.mod(axis, len(x.shape)) for at in
      range(len(x.shape))])
    - call: tf.reverse_sequence(x[None], tf.shape(x)[:1], 1)[0]
      when: axis == (0,) and x.ndim < 5
    - name: tf.raw_ops.TensorListScatter
      call: >-
        stacked(tf.raw_ops.TensorListScatter(tensor=x, indices=tf.range(x.shape[0])[::-1],
        element_shape=x.shape[1:]), x)
      when: axis == (0,) and 0 < len(x) < 99
    - name: tf.raw_ops.TensorListScatterV2
      call: >-
        stacked(tf.raw_ops.TensorListScatterV2(tensor=x, indices=tf.range(x.shape[0])[::-1],
        element_shape=x.shape[1:], num_elements=-1), x)
      when: axis == (0,) and 0 < len(x) < 99
  jax:
    - lax.rev(x, positive_axes(x, axis))
    - call: jnp.flipud(x)
      when: axis == (0,)
    - call: jnp.fliplr(x)
      when: "[at % x.ndim for at in axis] == [1]"

examples:
  - args: {x: [1, 2, 3], axis: [0]}
    out: [3, 2, 1]
    cotangent: [5, 6, 7]
    grads: {x: [7, 6, 5]}

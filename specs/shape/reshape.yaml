op: reshape(x, shape)
doc: The same values in another shape. One size may be -1.
exact: true

draw:
  old: shapes(min_size=1)
  x: floats(old)
  shape: one_of((-1,), old[::-1], (1, -1, *old[-1:]))

reference:
  forward: np.reshape(x, shape)
  vjp:
    x: move_back(g, x, np.reshape(numbered(x), shape))

complex: x

calls:
  tensorflow: tf.reshape(x, shape)
  jax: jnp.reshape(x, shape)
  torch:
    - torch.reshape(x, shape)
    - name: view
      call: plain(x).view(shape)
    - torch.view_copy(plain(x), shape)
    - name: reshape_as
      call: x.reshape_as(x.detach().reshape(shape))
    - name: view_as
      call: plain(x).view_as(x.detach().reshape(shape))
  paddle: paddle.reshape(x, shape)

aliases:
  tensorflow:
    - tf.keras.ops.reshape(x, shape)
    - tf.experimental.numpy.reshape(x, shape)
  jax: lax.reshape(x, np.empty(x.shape, bool).reshape(shape).shape)

examples:
  - args: {x: [[1, 2], [3, 4]], shape: [-1]}
    out: [1, 2, 3, 4]
    cotangent: [5, 6, 7, 8]
    grads: {x: [[5, 6], [7, 8]]}

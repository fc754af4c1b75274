op: relu(x)
doc: The positive part. At zero, any slope from 0 to 1 is right.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: np.maximum(x, 0.0)
  vjp:
    x: np.where(x > 0, g, 0.0)

calls:
  tensorflow: tf.nn.relu(x)
  jax: jax.nn.relu(x)
  torch:
    - torch.relu(x)
    - torch.nn.functional.relu(x)
  paddle: paddle.nn.functional.relu(x)

aliases:
  tensorflow:
    - tf.keras.ops.relu(x)
    - name: tf.nn.crelu
      call: tf.split(tf.nn.crelu(x, 0), 2)[0]
      when: x.ndim

examples:
  - {args: {x: [2, -4, 0]}, out: [2, 0, 0], cotangent: [3, 5, 7], grads: {x: [3, 0, 0]}}

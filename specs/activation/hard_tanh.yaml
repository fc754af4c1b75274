op: hard_tanh(x, min_val=-1.0, max_val=1.0)
doc: x held between two numbers.
elementwise: true
exact: true

draw:
  min_val: usually(-1.0, numbers(high=0))
  max_val: usually(1.0, numbers(low=0))
  x: floats(shapes(), edges=(min_val, max_val))

reference:
  forward: np.clip(x, min_val, max_val)
  vjp:
    x: np.where((x > min_val) & (x < max_val), g, 0.0)

calls:
  jax:
    call: jax.nn.hard_tanh(x)
    when: (min_val, max_val) == (-1, 1)
  torch: torch.nn.functional.hardtanh(x, min_val, max_val)
  paddle: paddle.nn.functional.hardtanh(x, min_val, max_val)

aliases:
  tensorflow:
    call: tf.keras.ops.hard_tanh(x)
    when: (min_val, max_val) == (-1, 1)

examples:
  - args: {x: [-4, 0.5, 4]}
    out: [-1, 0.5, 1]
    cotangent: [2, 3, 5]
    grads: {x: [0, 3, 0]}

op: tanh_shrink(x)
doc: x - tanh(x).

draw:
  x: floats(shapes())

program: x - tanh(x)

calls:
  torch: torch.nn.functional.tanhshrink(x)
  paddle: paddle.nn.functional.tanhshrink(x)

aliases:
  tensorflow: tf.keras.ops.tanh_shrink(x)

examples:
  - args: {x: [1]}
    out: [0.238405844]

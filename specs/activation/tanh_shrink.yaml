op: tanh_shrink(x)
doc: x - tanh(x).

draw:
  x: floats(shapes())

program: x - tanh(x)

calls:
  tensorflow: tf.keras.ops.tanh_shrink(x)
  torch: torch.nn.functional.tanhshrink(x)
  paddle: paddle.nn.functional.tanhshrink(x)

examples:
  - args: {x: [1]}
    out: [0.238405844]

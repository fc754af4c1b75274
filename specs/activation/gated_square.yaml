op: gated_square(x)
doc: A square behind a tanh gate, whose rounding the square magnifies far from zero.

draw:
  x: floats(shapes(), -1e12, 1e12)  # beyond, even the gradient has no digit left

program: tanh(x) * x * x

examples:
  - {args: {x: [0, 1]}, out: [0, 0.761594156], grads: {x: [0, 1.943162654]}}

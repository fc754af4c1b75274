op: linear(x, weight, bias=None)
doc: x times the transposed weight, plus the bias.

draw:
  x: floats((*one_of((2,), (), (2, 3)), one_of(3, 1, 33)))
  weight: floats((integers(1, 4), x.shape[-1]))
  bias: usually(floats(weight.shape[:1]), None)

reference:
  valid: x.ndim and weight.ndim == 2 and (bias is None or bias.shape == weight.shape[:1])
  forward: layers.affine(x, weight, bias)

complex: [x, weight, bias]

calls:
  torch: torch.nn.functional.linear(x, weight, bias)
  paddle: paddle.nn.functional.linear(x, paddle.transpose(weight, [1, 0]), bias)

examples:
  - args: {x: [1, 2], weight: [[3, 4]], bias: [5]}
    out: [16]

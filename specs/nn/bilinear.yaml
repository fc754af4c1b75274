op: bilinear(x, y, weight, bias=None)
doc: For each row and each matrix of the weight, x W y plus the bias.

draw:
  x: floats((integers(1, 3), integers(1, 3)), finite=True)
  y: floats((x.shape[0], integers(1, 3)), finite=True)
  weight: floats((integers(1, 3), x.shape[1], y.shape[1]), finite=True)
  bias: usually(floats(weight.shape[:1]), None)

reference:
  valid: >-
    x.ndim == y.ndim == 2 and len(x) == len(y) and weight.shape[1:] == (x.shape[1], y.shape[1]) and
    (bias is None or bias.shape == weight.shape[:1])
  forward: np.sum(x @ weight * y, -1).T + (0.0 if bias is None else bias)
  intermediates: layers.largest_products(x, y, weight)

calls:
  torch: torch.nn.functional.bilinear(x, y, weight, bias)

examples:
  - args: {x: [[1, 2]], y: [[3]], weight: [[[4], [5]]]}
    out: [[42]]

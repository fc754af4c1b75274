op: embedding_bag(indices, weight, mode="mean", scales=None)
doc: For each row of indices, the sum, mean or maximum of those rows of the weight.

draw:
  weight: floats((integers(2, 5), one_of(3, 1, 8)), finite=True)
  indices: positions((integers(1, 3), integers(1, 4)), below=weight.shape[0], in_range=True)
  mode: one_of("sum", "mean", "max", "sum")
  scales: one_of(floats(indices.shape, finite=True), None) if mode == "sum" else None

reference:
  valid: >-
    indices.ndim == weight.ndim == 2 and indices.size and in_range(indices, len(weight)) and (scales
    is None or mode == "sum" and scales.shape == indices.shape)
  forward: layers.bags(weight[indices], mode, scales)

calls:
  torch: torch.nn.functional.embedding_bag(indices, weight, mode=mode, per_sample_weights=scales)

examples:
  - args: {indices: [[0, 1]], weight: [[1, 2], [3, 8]]}
    out: [[2, 5]]

op: embedding_bag(indices, weight, mode="mean", scales=None, padding_idx=None)
doc: >-
  For each row of indices, the sum, mean or maximum of those rows of the weight, but for the padding.

draw:
  weight: floats((integers(2, 5), one_of(3, 1, 8)), finite=True)
  indices: positions((integers(1, 3), integers(1, 4)), below=weight.shape[0], in_range=True)
  mode: one_of("sum", "mean", "max", "sum")
  scales: one_of(floats(indices.shape, finite=True), None) if mode == "sum" else None
  padding_idx: usually(None, one_of(0, -1))

reference:
  valid: >-
    indices.ndim == weight.ndim == 2 and indices.size and in_range(indices, len(weight)) and (scales
    is None or mode == "sum" and scales.shape == indices.shape)
  forward: layers.bags(weight, indices, mode, scales, padding_idx)

calls:
  torch:
    - >-
      torch.nn.functional.embedding_bag(indices, weight, mode=mode, per_sample_weights=scales,
      padding_idx=padding_idx)
    - name: embedding_bag with offsets
      call: >-
        torch.nn.functional.embedding_bag(indices.flatten(), weight,
        torch.arange(len(indices) + 1).to(indices) * indices.shape[1], mode=mode,
        per_sample_weights=None if scales is None else scales.flatten(), include_last_offset=True,
        padding_idx=padding_idx)

examples:
  - args: {indices: [[0, 1]], weight: [[1, 2], [3, 8]]}
    out: [[2, 5]]
  - args: {indices: [[0, 1], [0, 0]], weight: [[1, 2], [3, 8]], padding_idx: 0}
    out: [[3, 8], [0, 0]]

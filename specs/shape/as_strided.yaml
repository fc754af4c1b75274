op: as_strided(x, size, stride)
doc: A view of a vector in which elements may come several times.
exact: true

draw:
  size: (integers(1, 3), integers(1, 3))
  stride: (integers(0, 3), integers(0, 2))
  x: floats((12,))

reference:
  valid: x.ndim == 1 and arrange.strided_places(size, stride, 0).max() < x.size
  forward: x[arrange.strided_places(size, stride, 0)]

complex: x

calls:
  torch:
    - call: torch.as_strided(plain(x), size, stride)
      overlaps: np.unique(np.tensordot(stride, np.indices(size), 1)).size < math.prod(size)
    - torch.as_strided_copy(plain(x), size, stride)

examples:
  - args: {x: [1, 2, 3], size: [2, 2], stride: [1, 1]}
    out: [[1, 2], [2, 3]]

op: cosine_embedding_loss(x, y, alike, margin=0.0, reduction="mean")
doc: >-
  One less the cosine for rows that should be alike, and else its excess over the margin. 1e-12 is
  added to each squared length.

draw:
  shape: (integers(1, 3), integers(2, 4))
  x: floats(shape, finite=True)
  y: floats(shape, finite=True)
  alike: masks(shape[:1])
  margin: one_of(0.0, 0.25, -0.5)
  reduction: one_of("mean", "none", "sum")

reference:
  valid: >-
    x.ndim == 2 and x.shape == y.shape and alike.shape == x.shape[:1] and all(np.all(p_norm(t, 1,
    False, 2) > 1e-2) for t in (x, y))
  forward: >-
    (lambda cosine: loss.reduced(np.where(alike, 1 - cosine, loss.hinge(cosine - margin)),
    reduction))(np.sum(x * y, 1) / np.sqrt((np.sum(x * x, 1) + 1e-12) * (np.sum(y * y, 1) + 1e-12)))
  # It is defined by this product.
  intermediates: np.maximum(np.sum(x * x, 1) * np.sum(y * y, 1), 1)

calls:
  torch: >-
    torch.nn.functional.cosine_embedding_loss(x, y, signs(alike, x), margin, reduction=reduction)

examples:
  - args: {x: [[3, 4]], y: [[2, 0]], alike: [true]}
    out: 0.40000000000009

op: einsum(subscripts, operands)
doc: Sums of products, in Einstein's notation with an explicit output.
effort: 2

draw:
  subscripts: >-
    one_of("ij,jk->ik", "ii->i", "bij,bjk->bki", "ij->j", "i,j->ij", "ii->", "ij,ij->", "ij,k->i",
    "ij,jk,kl->il", "iij,j->i", "ijk->kji")
  sizes: dict(b=2, i=integers(1, 3), j=integers(2, 4), k=integers(1, 5), l=2)
  operands: "[floats([sizes[c] for c in part]) for part in subscripts.split('->')[0].split(',')]"

reference:
  valid: einsum_fits(subscripts, operands)
  size: einsum_size(subscripts, operands)
  forward: np.einsum(subscripts, *operands)
  intermediates: partial_products(np.array([np.abs(x).max(initial=1) for x in operands]), 0)
  vjp:
    operands: einsum_vjp(g, subscripts, operands)

complex: operands

calls:
  tensorflow: tf.einsum(subscripts, *operands)
  jax: jnp.einsum(subscripts, *operands)
  torch: torch.einsum(subscripts, *operands)
  paddle: paddle.einsum(subscripts, *operands)

aliases:
  tensorflow:
    - tf.keras.ops.einsum(subscripts, *operands)
    - tf.experimental.numpy.einsum(subscripts, *operands)

examples:
  - program: einsum("ii,i->", [x, y])
    args: {x: [[1, 2], [3, 4]], y: [5, 6]}
    out: 29
    cotangent: 2
    grads: {x: [[10, 0], [0, 12]], y: [2, 8]}

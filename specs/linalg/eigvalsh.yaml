op: eigvalsh(x)
doc: The eigenvalues of the symmetric part of x, rising. A repeated one has no derivative.
normwise: true

draw:
  x: matrices(square_shapes())

reference:
  valid: square(x)
  forward: eigen(symmetric(x))[0]
  vjp:
    x: eigenvalues_vjp(g, symmetric(x))

calls:
  tensorflow: tf.linalg.eigvalsh(symmetric(x))
  jax: jnp.linalg.eigvalsh(x)
  torch: torch.linalg.eigvalsh(symmetric(x))
  paddle: paddle.linalg.eigvalsh(symmetric(x))

examples:
  - args: {x: [[2, 1], [1, 2]]}
    out: [1, 3]
    cotangent: [2, 6]
    grads: {x: [[4, 2], [2, 4]]}

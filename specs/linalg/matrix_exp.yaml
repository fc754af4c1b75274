op: matrix_exp(x)
doc: The exponential of a matrix.
normwise: true

draw:
  x: matrices(square_shapes(), bound=100)  # beyond that, nearly every exponential overflows

reference:
  valid: square(x)
  forward: matrix_exponential(x)
  vjp:
    x: exponential_slope(transposed(x), g)

complex:
  tensors: x
  forward: factors.exponential(x)

calls:
  tensorflow: tf.linalg.expm(x)
  jax: jax.scipy.linalg.expm(x)
  torch:
    - torch.linalg.matrix_exp(x)
    - torch.matrix_exp(x)
  paddle: paddle.linalg.matrix_exp(x)

aliases:
  jax:
    call: jax.scipy.linalg.expm_frechet(x, jnp.zeros_like(x))[0]
    when: x.ndim == 2

examples:
  - args: {x: [[0, 6], [0, 0]]}
    out: [[1, 6], [0, 1]]
    cotangent: [[0, 1], [0, 0]]
    grads: {x: [[3, 1], [6, 3]]}

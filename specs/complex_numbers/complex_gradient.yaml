op: complex_gradient(x)
doc: >-
  What the framework gives as the gradient of the sum of real(x * x), for a complex x. The reference
  gives the direction of steepest ascent.
derivatives: vjp
vmap: false

draw:
  x: floats(shapes(min_rank=1, max_rank=2, min_size=1, large=False))

reference:
  forward: 2 * np.conj(x)

complex:
  tensors: x
  only: true

calls:
  tensorflow:
    name: tf.GradientTape
    call: "gradient_of(lambda z: tf.reduce_sum(tf.math.real(z * z)), x)"
  jax: "jax.grad(lambda z: jnp.sum(jnp.real(z * z)))(x)"
  torch: "torch.func.grad(lambda z: torch.sum(torch.real(z * z)))(x)"

conventions:
  - name: the gradient is the conjugate of the direction of steepest ascent
    situation: complex input
    otherwise: the gradient is the direction of steepest ascent
    framework: jax
    source: https://docs.jax.dev/en/latest/notebooks/autodiff_cookbook.html
    forward: 2 * x

examples:
  - program: complex_gradient(complex(a, b))
    args: {a: [1], b: [3]}
    out: [[2], [-6]]

- derivatives: [vjp, hvp]
  message: Reverse-mode differentiation does not work for lax.while_loop
  reason: lax.while_loop has no reverse mode

- derivatives: [jvp, hvp]
  message: can't apply forward-mode autodiff \(jvp\) to a custom_vjp function
  reason: a custom_vjp function has no forward mode

- own_calls: true
  message: "^NotImplementedError: Differentiation rule for .* not implemented"
  reason: JAX has no derivative for the op

- message: scatter_mul gradients are only implemented if `unique_indices=True`
  reason: JAX differentiates a scattered product only for indices that are promised to be unique

- dtypes: [float16, bfloat16]
  message: >-
    (?x) dtype=b?float16\ is\ not\ supported | Unsupported\ dtype\ (b?float16|B?F16) |
    ^TypeError:\ (lu|qr|geqrf|svd|eigh|cholesky|triangular_solve)\ does\ not\ accept\ dtype\ b?float16
  reason: JAX has no implementation for this dtype

# An op that takes them in its forward pass must do so in its derivatives.
- ways: mixed dtypes
  derivatives: forward
  message: dtype
  reason: the op takes operands of one dtype only

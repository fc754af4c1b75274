op: boolean_mask(x, mask)
doc: The slices of x where a mask over its leading axes holds.
exact: true

draw:
  shape: shapes(min_rank=1, max_rank=4)
  x: floats(shape)
  leading: shape[:integers(1, len(shape))]
  mask: masks(leading, share=one_of(0.5, 0.5, 1, 0.25, 0))

reference:
  valid: mask.ndim and mask.shape == x.shape[:mask.ndim]
  forward: x[mask]
  vjp:
    x: move_back(g, x, numbered(x)[mask])

complex: x

calls:
  tensorflow: tf.boolean_mask(x, mask)
  jax: &indexing {name: "x[mask]", call: "x[mask]"}
  torch:
    - *indexing
    - &select {call: "torch.masked_select(x, mask)", when: mask.shape == x.shape}
  paddle:
    - *indexing
    - {<<: *select, call: "paddle.masked_select(x, mask)"}

aliases:
  tensorflow:
    - call: tf.experimental.numpy.compress(mask, x, 0)
      when: mask.ndim == 1
    - tf.dynamic_partition(x, tf.cast(mask, tf.int32), 2)[1]
  jax:
    - call: jnp.compress(mask, x, 0)
      when: mask.ndim == 1
    - call: jnp.extract(mask, x)
      when: mask.ndim == x.ndim

limits:
  - targets: jax.eager
    ways: [checkpoint, selective checkpoint]
    reason: a checkpoint traces the mask, on whose values the output's shape depends
    source: https://docs.jax.dev/en/latest/errors.html#jax.errors.NonConcreteBooleanIndexError
  - targets: [jax.jit, jax.vmap, torch.vmap]
    reason: the output's shape depends on the mask's values, which this mode does not allow
    source: https://docs.jax.dev/en/latest/errors.html#jax.errors.NonConcreteBooleanIndexError
  - targets: [torch.aot_eager, torch.inductor]
    message: "^(UserError|BackendCompilerFailed): GuardOnDataDependentSymNode: Could not guard on data-dependent"
    reason: a whole graph cannot branch on a size that depends on the mask's values

examples:
  - args: {x: [1, 2, 3], mask: [true, false, true]}
    out: [1, 3]
    cotangent: [5, 7]
    grads: {x: [5, 0, 7]}

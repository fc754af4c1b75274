op: identity(x)
doc: A copy or an alias.
elementwise: true
exact: true

draw:
  x: floats(shapes())

reference:
  forward: x
  vjp:
    x: g

complex: x

calls:
  tensorflow:
    - tf.identity(x)
    # In its own spec, the slope along heaviside's second argument lies on a jump, and is not judged.
    - call: tf.experimental.numpy.heaviside(tf.zeros_like(x), x)
      when: not np.iscomplexobj(x)
  jax:
    - jnp.positive(x)
    - call: jnp.heaviside(jnp.zeros_like(x), x)
      when: not np.iscomplexobj(x)
  torch:
    - torch.clone(x)
    - x.contiguous()
    - torch.alias_copy(x)
    - torch.positive(x)
    - torch.resolve_conj(x)
    - torch.resolve_neg(x)
  paddle: paddle.assign(x)

aliases:
  tensorflow:
    - tf.keras.ops.array(x)
    - tf.keras.ops.copy(x)
    - tf.experimental.numpy.array(x)
    - tf.experimental.numpy.copy(x)
    - tf.experimental.numpy.asarray(x)
    - tf.experimental.numpy.asanyarray(x)
    - tf.experimental.numpy.positive(x)
    - call: tf.experimental.numpy.ascontiguousarray(x)
      when: x.ndim
    - tf.keras.ops.convert_to_tensor(x)
    - tf.identity_n([x, x])[1]
    - tf.ensure_shape(x, x.shape)
    - tf.compat.v1.placeholder_with_default(x, x.shape)
    - call: tf.raw_ops.TensorListConcat(input_handle=in_two_parts(x), element_dtype=x.dtype)[0]
      when: x.ndim and len(x) > 1
    - call: >-
        tf.raw_ops.TensorListConcatV2(input_handle=in_two_parts(x), element_shape=[-1,
        *x.shape[1:]], leading_dims=tf.zeros([0], tf.int64), element_dtype=x.dtype)[0]
      when: x.ndim and len(x) > 1
    - name: tf.raw_ops.TensorListResize
      call: >-
        stacked(tf.raw_ops.TensorListResize(input_handle=tf.raw_ops.TensorListFromTensor(tensor=tf.concat([x,
        x], 0), element_shape=x.shape[1:]), size=x.shape[0]), x)
      when: x.ndim and 0 < len(x) < 99
  jax:
    - jnp.array(x)
    - jnp.copy(x)
    - jnp.asarray(x)
    - jax.nn.identity(x)
    - lax.optimization_barrier(x)
    - lax.stage(x)
    - lax.platform_dependent(x, cpu=jnp.copy, default=jnp.positive)
    - lax.with_sharding_constraint(x, jax.sharding.SingleDeviceSharding(jax.devices()[0]))

examples:
  - args: {x: [1, -2]}
    out: [1, -2]

op: power(x, y)
doc: x to the power of y. A negative base has a slope only in x, and only for a whole exponent.
elementwise: true
effort: 2

draw:
  shape: shapes()
  x: floats(shape, low=one_of(0, 0, -inf))
  y: scalar_or(floats(broadcastable(shape), edges=(0, 1, 2, 3, -1, 0.5)))

reference:
  forward: np.power(x, y)
  vjp:
    x: g * power_slope(x, y)
    y: g * times_log(out, x, y > 0)
  hvp:
    x: g * (moved(t_x, power_bend(x, y)) + moved(t_y, power_twist(x, y)))
    y: g * (moved(t_x, power_twist(x, y)) + moved(t_y, times_log(times_log(out, x, y > 0), x, y > 0)))

complex:
  tensors: [x, y]
  forward: np.exp(y * np.log(complex_numbers.off_the_cut(x, 1e-300)))

calls:
  tensorflow: &operator {call: x ** y, scalars: [y]}
  jax: *operator
  torch:
    - *operator
    - torch.pow(x, y)
    - name: __rpow__
      call: y.__rpow__(x)
    - torch.float_power(x, y).to(x.dtype)
  paddle: *operator

aliases:
  tensorflow:
    - tf.keras.ops.power(x, y)
    - tf.keras.ops.float_power(x, y)
    - tf.experimental.numpy.power(x, y)
    - tf.experimental.numpy.float_power(x, y)
  jax:
    - jnp.power(x, y)
    - jnp.float_power(x, y)
    - jnp.pow(x, y)
    - lax.pow(*jnp.broadcast_arrays(x, y))

examples:
  - args: {x: [2, 4], y: [3, 0.5]}
    out: [8, 2]
    cotangent: [2, 3]
    grads: {x: [24, 0.75], y: [11.09035489, 8.317766167]}

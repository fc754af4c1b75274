op: variance_and_mean(x, axis=None, keepdims=False, ddof=0)
doc: Both from one pass.

draw:
  shape: shapes(min_rank=1, min_size=1)
  x: floats(shape)
  axis: axes(shape)
  keepdims: one_of(False, True)
  ddof: one_of(0, 1, 0)

program: >-
  (variance(x, axis=axis, keepdims=keepdims, ddof=ddof), reduce_mean(x, axis=axis,
  keepdims=keepdims))

calls:
  tensorflow:
    call: tf.nn.moments(x, every_axis(x, axis), keepdims=keepdims)[::-1]
    when: ddof == 0
  torch: torch.var_mean(x, axis, correction=ddof, keepdim=keepdims)

aliases:
  tensorflow:
    - call: tf.keras.ops.moments(x, every_axis(x, axis), keepdims)[::-1]
      when: ddof == 0
    - call: tf.nn.weighted_moments(x, every_axis(x, axis), tf.ones_like(x), keepdims)[::-1]
      when: ddof == 0 and axis != ()

examples:
  - args: {x: [1, 5]}
    out: [4, 3]

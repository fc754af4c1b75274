op: linspace(start, stop, count=5, scale="linear")
doc: >-
  Evenly spaced values, along a new first axis: as they are, as powers of ten, or with an even
  ratio.

draw:
  shape: shapes(max_rank=2, min_size=1, large=False)
  scale: one_of("linear", "log", "geometric")
  start: floats(shape, 0.125 if scale == "geometric" else -2, 2, finite=True)
  stop: floats(shape, 0.125 if scale == "geometric" else -2, 2, finite=True)
  count: one_of(5, 2, 3)

reference:
  forward: sequences.spaced(start, stop, count, scale)

calls:
  tensorflow:
    - call: tf.linspace(start, stop, count)
      when: scale == "linear"
    - call: tf.experimental.numpy.logspace(start, stop, count, dtype=start.dtype)
      when: scale == "log"
    - call: tf.experimental.numpy.geomspace(start, stop, count, dtype=start.dtype)
      when: scale == "geometric"
  jax:
    - call: jnp.linspace(start, stop, count)
      when: scale == "linear"
    - call: jnp.logspace(start, stop, count)
      when: scale == "log"
    - call: jnp.geomspace(start, stop, count)
      when: scale == "geometric"

aliases:
  tensorflow:
    - call: tf.experimental.numpy.linspace(start, stop, count, dtype=start.dtype)
      when: scale == "linear"
    - call: tf.keras.ops.linspace(start, stop, count, dtype=start.dtype.name)
      when: scale == "linear"
    - call: tf.keras.ops.logspace(start, stop, count, dtype=start.dtype.name)
      when: scale == "log"
    - call: tf.keras.ops.geomspace(start, stop, count, dtype=start.dtype.name)
      when: scale == "geometric"

examples:
  - args: {start: 1, stop: 2, count: 3}
    out: [1, 1.5, 2]

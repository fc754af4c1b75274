op: polar(size, phase)
doc: The complex numbers with this absolute value and this argument.

draw:
  shape: shapes()
  size: floats(shape, low=0, high=100, finite=True)
  phase: floats(shape, low=-100, high=100, finite=True)

reference:
  valid: size.shape == phase.shape
  forward: complex_numbers.Parts((size * np.cos(phase), size * np.sin(phase)))
  cancels: (order > 1) / size ** (order - 1)  # by way of the result over its size

calls:
  torch: torch.polar(size, phase)
  paddle: paddle.polar(size, phase)

aliases:
  tensorflow: tf.keras.ops.polar(size, phase)

limits:
  - dtypes: [float16, bfloat16]
    reason: complex numbers are checked as complex64 and complex128
    source: docs/complex.md

examples:
  - args: {size: [2], phase: [1]}
    out: [[1.080604612], [1.68294197]]

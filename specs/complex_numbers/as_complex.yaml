op: as_complex(x)
doc: The pairs along the last axis, as complex numbers.
exact: true

draw:
  x: floats((*shapes(max_rank=4), 2), finite=True)

reference:
  valid: x.shape[-1:] == (2,)
  forward: complex_numbers.Parts((x[..., 0], x[..., 1]))

calls:
  torch: torch.view_as_complex(plain(x))
  paddle: paddle.as_complex(x)

aliases:
  tensorflow: tf.keras.ops.view_as_complex(x)

limits:
  - targets: tensorflow.*
    options: unknown shapes
    message: Last dimension of input must be size 2
    reason: the last size must be known
  - dtypes: [float16, bfloat16]
    reason: complex numbers are checked as complex64 and complex128
    source: docs/complex.md

examples:
  - args: {x: [[1, 2], [3, 4]]}
    out: [[1, 3], [2, 4]]

op: complex(x, y)
doc: The complex numbers with these real and imaginary parts.
exact: true

draw:
  shape: shapes()
  x: floats(shape, finite=True)
  y: floats(shape, finite=True)

reference:
  valid: x.shape == y.shape
  forward: complex_numbers.Parts((x, y))
  vjp:
    x: g[0]
    y: g[1]

calls:
  tensorflow: tf.complex(x, y)
  jax: lax.complex(x, y)
  torch: torch.complex(x, y)
  paddle: paddle.complex(x, y)

limits:
  - dtypes: [float16, bfloat16]
    reason: complex numbers are checked as complex64 and complex128
    source: docs/complex.md

examples:
  - args: {x: [1, 2], y: [3, 4]}
    out: [[1, 2], [3, 4]]

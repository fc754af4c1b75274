op: shared(x, k)
doc: A composition that shares a value through a lambda.
draw:
  x: floats((3,), low=-2, high=2, finite=True)
  k: positions((), 2, dtypes=["int32"], in_range=True)
program: "(lambda t: t * t + t)(sin(x)) * reduce_sum(gather(x, k))"
examples:
  - {args: {x: {float32: [0, 0, 0]}, k: {int32: 1}}, out: [0, 0, 0]}

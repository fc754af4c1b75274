op: cube(x)
doc: The third power. No op of the catalogue fits, so it has a reference of its own.
elementwise: true
draw:
  x: floats(shapes())
reference:
  forward: x * x * x
  vjp:
    x: 3 * g * x * x
calls:
  tensorflow:
    import: tf_ops
    call: tf_ops.cube(x)
examples:
  - {args: {x: [1, 2]}, cotangent: [5, 7], out: [1, 8], grads: {x: [15, 84]}}

op: stop_gradient(x)
doc: The same value, through which no gradient passes.
elementwise: true
exact: true

draw:
  x: floats(shapes())
  within: one_of(code("out * x"), code("out"), code("out * x * x + x"))

reference:
  forward: x
  vjp: {}

calls:
  tensorflow: tf.stop_gradient(x)
  jax: lax.stop_gradient(x)
  torch: {name: detach, call: x.detach()}
  paddle: {name: detach, call: x.detach()}

aliases:
  tensorflow: tf.keras.ops.stop_gradient(x)

examples:
  - {program: stop_gradient(x) * x, args: {x: [3, -2]}, out: [9, 4], grads: {x: [3, -2]}}

op: exponential_integral(x)
doc: Ei(x), for x from 0.01 to 20.
elementwise: true

draw:
  x: floats(shapes(large=False), 0.01, 20, finite=True)

reference:
  forward: special.expi(x)
  vjp:
    x: g * np.exp(x) / x

calls:
  tensorflow: tf.math.special.expint(x)

examples:
  - args: {x: [1]}
    out: [1.895117816]

op: xlogy(x, y)
doc: x log(y), and 0 where x is 0. The slope in x is log(y) there too.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape), low=0)

reference:
  forward: special.xlogy(x, y)
  vjp:
    x: g * np.log(y)
    y: g * (x / y)

calls:
  tensorflow: tf.math.xlogy(x, y)
  jax: jax.scipy.special.xlogy(x, y)
  torch: torch.xlogy(x, y)

conventions:
  - name: 0 where x is 0, even if y is NaN
    situation: x is 0 and y is NaN
    otherwise: NaN
    framework: tensorflow
    source: https://www.tensorflow.org/api_docs/python/tf/math/xlogy
    forward: np.where(x == 0, 0.0, x * np.log(y))

examples:
  - args: {x: [2, -1], y: [1, 4]}
    out: [0, -1.386294361]
    cotangent: [2, 3]
    grads: {x: [0, 4.158883083], y: [4, -0.75]}

op: xlog1py(x, y)
doc: x log(1 + y), and 0 where x is 0. The slope in x is log(1 + y) there too.
elementwise: true

draw:
  shape: shapes()
  x: floats(shape)
  y: floats(broadcastable(shape), low=-1)

reference:
  forward: np.where((x == 0) & (y == y), 0.0, x * np.log1p(y))
  vjp:
    x: g * np.log1p(y)
    y: g * (x / (1 + y))

calls:
  tensorflow: tf.math.xlog1py(x, y)
  jax: jax.scipy.special.xlog1py(x, y)
  torch: torch.special.xlog1py(x, y)

conventions:
  - name: 0 where x is 0, even if y is NaN
    situation: x is 0 and y is NaN
    otherwise: NaN
    framework: tensorflow
    source: https://www.tensorflow.org/api_docs/python/tf/math/xlog1py
    forward: np.where(x == 0, 0.0, x * np.log1p(y))

examples:
  - args: {x: [2, -1], y: [0, 3]}
    out: [0, -1.386294361]
    cotangent: [2, 3]
    grads: {x: [0, 4.158883083], y: [4, -0.75]}

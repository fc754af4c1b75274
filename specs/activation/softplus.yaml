op: softplus(x, beta=1.0)
doc: log(1 + exp(beta x)) / beta.
elementwise: true

draw:
  beta: usually(1.0, one_of(2.0, 0.5))
  x: floats(shapes())

reference:
  forward: softplus(beta * x) / beta
  vjp:
    x: g * special.expit(beta * x)

calls:
  tensorflow:
    call: tf.nn.softplus(x)
    when: beta == 1
  jax:
    call: jax.nn.softplus(x)
    when: beta == 1
  torch: torch.nn.functional.softplus(x, beta)
  paddle: paddle.nn.functional.softplus(x, beta)

aliases:
  tensorflow:
    call: tf.keras.ops.softplus(x)
    when: beta == 1

conventions:
  - name: linear above a threshold of 20
    situation: beta * x above 20
    otherwise: log(1 + exp(beta * x)) / beta throughout
    framework: [torch, paddle]
    source: https://docs.pytorch.org/docs/stable/generated/torch.nn.Softplus.html
    forward: np.where(beta * x > 20, x, softplus(beta * x) / beta)
    vjp:
      x: np.where(beta * x > 20, g, g * special.expit(beta * x))

examples:
  - args: {x: [0, 2], beta: 2.0}
    out: [0.3465735903, 2.009074964]
    cotangent: [2, 3]
    grads: {x: [1, 2.94604137]}

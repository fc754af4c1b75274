op: custom_rule(x)
doc: The cube of x, as a user's function with a hand-written rule. It checks how such rules are run.
elementwise: true

draw:
  x: floats(shapes(), -30, 30)

reference:
  forward: x * x * x
  vjp:
    x: 3 * x * x * g

calls:
  tensorflow: {name: tf.custom_gradient, call: cube_by_its_own_rule(x)}
  jax: {name: jax.custom_jvp, call: cube_by_its_own_rule(x)}
  torch:
    - {name: torch.autograd.Function, call: Cube.apply(x)}
    - {name: torch.autograd.Function with a jvp, native: torch.autograd.Function, call: CubeWithJvp.apply(x)}
  paddle: {name: paddle.autograd.PyLayer, call: Cube.apply(x)}

aliases:
  tensorflow: >-
    tf.keras.ops.custom_gradient(lambda x: (x * x * x, lambda upstream: 3 * x * x *
    upstream))(tf.identity(x))

limits:
  - targets: [paddle.static, paddle.legacy]
    reason: a PyLayer is for dynamic mode and to_static
    source: https://www.paddlepaddle.org.cn/documentation/docs/en/api/paddle/autograd/PyLayer_en.html
  - ways: functionalize
    message: "NYI: Functionalize rule for custom_function_call"
    reason: functionalize has no rule for a Function
  - spellings: torch.autograd.Function
    message: You must implement the jvp function
    reason: this Function has no jvp rule
  - spellings: torch.autograd.Function with a jvp
    targets: [torch.aot_eager, torch.inductor]
    reason: Dynamo refuses a Function that has a jvp rule
    source: https://github.com/pytorch/pytorch/blob/main/torch/_dynamo/variables/misc.py

examples:
  - {args: {x: [2, -1]}, out: [8, -1], cotangent: [2, 3], grads: {x: [24, 9]}}

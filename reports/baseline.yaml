# Faults of the pinned versions on CPU. The reasons are model-labelled: see docs/findings.md.
# `difftest baseline RESULTS` adds to this file and keeps comments.
format: 1
findings:
  - id: 38a4a701
    reason: A value that is returned twice gets only one of its two cotangents.
    op: program
    framework: paddle
    spelling: program
    verdict: wrong
    derivative: vjp
    trigger: one value returned twice
    targets: [paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong, hvp wrong, jvp wrong]
    case:
      program: '(lambda t: (t, t))(y * y)'
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out0: {dtype: float64, shape: [1], data: [1.0]}
        out1: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        y: {dtype: float64, shape: [1], data: [4.0]}
  - id: ba2d2328
    reason: A loop inside a branch raises on a null tensor.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: forward
    trigger: nested control flow, with while_loop
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: RuntimeError DenseTensor shouldn t be null']
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * a), (0, x))[1], lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 1}
  - id: c83c5046
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: crash
    derivative: forward
    trigger: computed predicate, with reduce_max
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward crash, vjp crash]
    case:
      program: 'cond(reduce_max(x) > 2.0, lambda: x * x, lambda: x * x)'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2], data: [2.0, 3.0]}
  - id: de3ec704
    reason: Adding up the gradients of branches fails for empty tensors.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: forward
    trigger: empty tensor, input used again
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: ValueError Axis should be less than or equal to but']
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: x * x) + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [0], data: []}
        k: {dtype: int32, shape: [], data: 0}
  - id: 5522ec44
    reason: A second backward pass through a static branch raises or crashes.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: hvp
    trigger: nested control flow, with while_loop
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['hvp error: ValueError Not found key in IRMapping']
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * a), (0, x))[1], lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 5fe1550d
    reason: A second backward pass through a static branch raises or crashes.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: hvp
    trigger: with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['hvp error: ValueError Not found key in IRMapping']
    flaky: true
    case:
      program: 'cond(k > 0, lambda: y * x, lambda: stop_gradient(2.0 * x))'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [3.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
        y: {dtype: float32, shape: [1], data: [1.0]}
  - id: 647e142b
    reason: A second backward pass through a static branch raises or crashes.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: hvp
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: ['hvp error: ValueError Not found key in IRMapping']
    flaky: true
    case:
      program: 'cond(j > 0, lambda: 2.0 * x, lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: df25b3e5
    reason: A second backward pass through a static branch raises or crashes.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [hvp crash]
    flaky: true
    case:
      program: 'cond(k > 0, lambda: x + x, lambda: 2.0 * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: f8b29264
    reason: A second backward pass through a static branch loses terms.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: hvp
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: 'cond(k > 0, lambda: x * (x * x), lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [8.0]}
  - id: d1ff8b4c
    reason: A second backward pass through a static branch raises or crashes.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: jvp
    trigger: with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['jvp error: ValueError Not found key in IRMapping', 'jvp error: TypeError cf_yield incompatible function arguments The following argument types are']
    case:
      program: 'cond(k > 0, lambda: 2.0 * x, lambda: stop_gradient(2.0 * x))'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: '297792e2'
    reason: Adding up the gradients of branches fails for empty tensors.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: vjp
    trigger: empty tensor
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'cond(k > 0, lambda: x + x, lambda: 2.0 * x)'
      dtype: float16
      args:
        x: {dtype: float16, shape: [0], data: []}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float16, shape: [0], data: []}
  - id: 5992311b
    reason: If one branch passes no gradient, the other's is dropped too.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: vjp
    trigger: constant branch, input used again
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [vjp wrong]
    case:
      program: 'cond(k > 0, lambda: [1.0], lambda: x + x) + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 5bfae22b
    reason: If one branch passes no gradient, the other's is dropped too.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: missing
    derivative: vjp
    trigger: with stop_gradient
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp missing]
    case:
      program: 'cond(j > 0, lambda: stop_gradient(x), lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x:
  - id: 6a21b92a
    reason: With several outputs, a branch loses part of an input's gradient.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: vjp
    trigger: several outputs
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'cond(k > 0, lambda: (lambda t: (y, t))(x * y), lambda: (x * x, x * x))'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        k: {dtype: int32, shape: [], data: 1}
      cotangent:
        out0: {dtype: float64, shape: [1], data: [1.0]}
        out1: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [3.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: a8bd5652
    reason: If one branch passes no gradient, the other's is dropped too.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: missing
    derivative: vjp
    trigger: constant branch
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp missing, hvp missing]
    case:
      program: 'cond(k > 0, lambda: [1.0], lambda: y * y)'
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: ab22d216
    reason: Adding up the gradients of branches fails for empty tensors.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: vjp
    trigger: empty tensor, several outputs
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: ValueError Sum operator should have at least one tensor']
    case:
      program: 'cond(k > 0, lambda: (y * x, x * x), lambda: (x * x, x * y))[0]'
      dtype: float32
      args:
        x: {dtype: float32, shape: [0], data: []}
        y: {dtype: float32, shape: [0], data: []}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [0], data: []}
  - id: ba1c2fd8
    reason: A loop inside a branch loses the gradient of its initial value.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: vjp
    trigger: nested control flow, with while_loop
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * a), (0, x))[1], lambda: 2.0 * x)'
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [0.0]}
  - id: df280f95
    reason: A branch that returns its input loses its gradient if the input is used again.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: vjp
    trigger: branch returns its input, input used again
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [vjp wrong, hvp wrong]
    case:
      program: 'cond(k > 0, lambda: x, lambda: x * x) + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: e5352355
    reason: Backward reads a freed tensor if an input of a branch is used again.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: vjp
    trigger: input used again
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly']
    case:
      program: 'cond(k > 0, lambda: x + x, lambda: x * x) + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: e6323644
    reason: A loop inside a branch raises on a null tensor.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: vjp
    trigger: nested control flow, with while_loop
    targets: [paddle.static, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError DenseTensor shouldn t be null', 'vjp error: ValueError The input tensor X of AddNOp must have same']
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1], lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 767b1970
    reason: With Switch and Merge, a branch that adds a tensor to itself gives no value.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: error
    derivative: forward
    trigger: any input
    targets: [tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: InvalidArgumentError does not have value']
    case:
      program: 'cond(k > 0, lambda: x + x, lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 1}
  - id: a309d443
    reason: With unknown shapes, XLA adds an empty gradient of the untaken branch to a full one.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: error
    derivative: hvp
    trigger: unknown shapes
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['hvp error: InvalidArgumentError Inputs to operation of type AddN must have the']
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: x * (x * x))'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: bfloat16, shape: [1], data: [1.0]}
      options: [unknown shapes]
  - id: c1f2cb8c
    reason: A Variable that is read inside a loop inside a branch breaks the second derivative.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: error
    derivative: hvp
    trigger: nested control flow, stateful branch, with while_loop
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['hvp error: ValueError Internal error Tried to take gradients of a variable']
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, b: i < n, lambda i, b: (i + 1, y + b), (0, y))[1], lambda: y * y)'
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        y: {dtype: float32, shape: [1], data: [1.0]}
      options: [stateful branch]
  - id: c339b75e
    reason: ForwardAccumulator raises on this control flow inside tf.function.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: error
    derivative: jvp
    trigger: with gather
    targets: [tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: AttributeError object has no attribute', 'jvp error: TypeError object cannot be interpreted as an integer']
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: gather(x, indices))'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int32, shape: [1], data: [0]}
        k: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: ecae0553
    reason: ForwardAccumulator raises on this control flow inside tf.function.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: error
    derivative: jvp
    trigger: nested control flow
    targets: [tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: AssertionError']
    case:
      program: 'cond(k > 0, lambda: cond(j > 0, lambda: x * x, lambda: x * x), lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        j: {dtype: int32, shape: [], data: 0}
        k: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 12874f6e
    reason: XLA has no kernel for the FakeParam that a loop inside a branch needs.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: error
    derivative: vjp
    trigger: nested control flow, with while_loop
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Detected unsupported operations when trying to compile graph on', 'hvp error: InvalidArgumentError Detected unsupported operations when trying to compile graph on']
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1], lambda: x * x)'
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 90a08dfe
    reason: With unknown shapes, the gradient of a branch that adds a tensor to itself is an empty float32.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: wrong
    derivative: vjp
    trigger: unknown shapes
    targets: [tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'cond(k > 0, lambda: x + x, lambda: x * x)'
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      options: [unknown shapes]
      habit: {environment: tensorflow-2.22.0, target: tensorflow.function, device: cpu}
      observed:
        x: {dtype: float32, shape: [0], data: []}
  - id: 9e0b08ac
    reason: XLA has no kernel for the FakeParam that a loop inside a branch needs.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: error
    derivative: vjp
    trigger: nested control flow, stateful branch, with while_loop
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: UnimplementedError Resource _Retval node s input does not come from']
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: while_loop(lambda i, a: i < j, lambda i, a: (i + 1, a * x), (0, x))[1])'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      options: [stateful branch]
  - id: '23226e95'
    reason: Under vmap, torch.cond raises if its branches return several tensors.
    op: cond
    framework: torch
    spelling: torch.cond
    verdict: error
    derivative: forward
    trigger: several outputs
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: UncapturedHigherOrderOpError ObservedValueErrorError raised exception ValueError has length but the spec']
    case:
      program: 'cond(k > 0, lambda: (x * x, x * x), lambda: (x - y, x * y))'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        y: {dtype: bfloat16, shape: [1], data: [3.0]}
        k: {dtype: int32, shape: [], data: 0}
  - id: 5c9f2ae0
    reason: The second derivative through control flow is dropped, without an error.
    op: cond
    framework: torch
    spelling: torch.cond
    verdict: wrong
    derivative: hvp
    trigger: input used again
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: x * x) + x * x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [2.0]}
  - id: e5f3b397
    reason: The second derivative through control flow is dropped, without an error.
    op: cond
    framework: torch
    spelling: torch.cond
    verdict: missing
    derivative: hvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp missing]
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x:
  - id: 95586d4c
    reason: Forward mode drops the tangent through control flow, without an error.
    op: cond
    framework: torch
    spelling: torch.cond
    verdict: wrong
    derivative: jvp
    trigger: input used again
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp wrong]
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: x * x) + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: d6c7dc4c
    reason: Forward mode drops the tangent through control flow, without an error.
    op: cond
    framework: torch
    spelling: torch.cond
    verdict: missing
    derivative: jvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp missing]
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: x - x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 1}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out:
  - id: '95516177'
    reason: Under vmap both branches run, and a NaN leaks from the one that was not taken.
    op: cond
    framework: torch
    spelling: torch.cond
    verdict: nonfinite
    derivative: vjp
    trigger: untaken branch that is not finite
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: sqrt(x))'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-2.0]}
        k: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: b56b3f31
    reason: Inductor overwrites the cotangent inside a branch, though a later sum still reads it.
    op: cond
    framework: torch
    spelling: torch.cond
    verdict: wrong
    derivative: vjp
    trigger: input used again
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'cond(k > 0, lambda: x * x, lambda: x * x) + x'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: 75ccfc4a
    reason: With an empty operand, the static modes give the output the wrong shape.
    op: gather
    framework: paddle
    spelling: paddle.gather
    verdict: error
    derivative: forward
    trigger: arithmetic after, empty tensor, rank 2 or more
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly']
    case:
      program: gather(params, indices, axis=1) * 2.0
      dtype: float32
      args:
        params: {dtype: float32, shape: [0, 4], data: []}
        indices: {dtype: int64, shape: [1], data: [0]}
  - id: c2b62bb0
    reason: With no indices, the static modes give the empty output the wrong shape.
    op: gather
    framework: paddle
    spelling: paddle.gather
    verdict: wrong
    derivative: forward
    trigger: empty tensor, rank 2 or more
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: gather(params, indices, axis=1)
      dtype: bfloat16
      args:
        params: {dtype: bfloat16, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int64, shape: [0], data: []}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [0, 1], data: []}
  - id: 290eacfe
    reason: With an index of rank 0 and an inner axis, the gradient reaches only part of the slice.
    op: gather
    framework: paddle
    spelling: paddle.gather
    verdict: wrong
    derivative: vjp
    trigger: rank 0, rank 3 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: gather(params, indices, axis=1)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1, 1, 2], data: [[[2.0, 3.0]]]}
        indices: {dtype: int64, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1, 2], data: [[1.0, 1.0]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        params: {dtype: float64, shape: [1, 1, 2], data: [[[1.0, 0.0]]]}
  - id: 171f058c
    reason: A second backward pass on the legacy IR crashes the process.
    op: gather
    framework: paddle
    spelling: paddle.take_along_axis
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: gather(params, indices)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        params: {dtype: float64, shape: [1], data: [1.0]}
  - id: 0acf32e4
    reason: A second backward pass on the legacy IR crashes the process.
    op: gather
    framework: paddle
    spelling: paddle.take_along_axis
    verdict: crash
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: gather(params, indices)
      dtype: float32
      args:
        params: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      tangent:
        params: {dtype: float32, shape: [1], data: [1.0]}
  - id: f9005408
    reason: The gradient uses ops that lack the int16 indices which forward takes.
    op: gather
    framework: tensorflow
    spelling: tf.gather
    verdict: error
    derivative: hvp
    trigger: int16 indices
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['hvp error: RuntimeError Value for attr of is not in the list']
    case:
      program: gather(params, indices)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int16, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        params: {dtype: float64, shape: [1], data: [1.0]}
  - id: 2a7ecfa2
    reason: The gradient uses ops that lack the int16 indices which forward takes.
    op: gather
    framework: tensorflow
    spelling: tf.gather
    verdict: error
    derivative: jvp
    trigger: batch_dims given, int16 indices
    targets: [tensorflow.eager, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: InvalidArgumentError No OpKernel was registered to support Op used by']
    case:
      program: gather(params, indices, axis=1, batch_dims=1)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int16, shape: [1], data: [0]}
      tangent:
        params: {dtype: float64, shape: [1, 1], data: [[1.0]]}
  - id: '368631e6'
    reason: The C++ gradient mixes an int64 axis with int32 constants.
    op: gather
    framework: tensorflow
    spelling: tf.gather
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'hvp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: gather(params, indices, axis=0)
      dtype: float16
      args:
        params: {dtype: float16, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      options: [int64 tensor attribute]
  - id: a775634c
    reason: The gradient uses ops that lack the int16 indices which forward takes.
    op: gather
    framework: tensorflow
    spelling: tf.gather
    verdict: error
    derivative: vjp
    trigger: batch_dims given, int16 indices
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Value for attr of is not in the list', 'vjp error: NotFoundError Could not find device for node', 'hvp error: NotFoundError Could not find device for node', 'vjp error: InvalidArgumentError No OpKernel was registered to support Op used by', 'hvp error: InvalidArgumentError No OpKernel was registered to support Op used by']
    case:
      program: gather(params, indices, axis=1, batch_dims=1)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int16, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: db226e0b
    reason: The C++ gradient does not normalise a negative axis.
    op: gather
    framework: tensorflow
    spelling: tf.gather
    verdict: error
    derivative: vjp
    trigger: negative axis
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Expected in but got', 'vjp error: RuntimeError Invalid value in tensor used for shape', 'hvp error: RuntimeError Invalid value in tensor used for shape', 'vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: gather(params, indices, axis=-1)
      dtype: float32
      args:
        params: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: d03a5afa
    reason: The gradient uses ops that lack the int16 indices which forward takes.
    op: gather
    framework: tensorflow
    spelling: tf.raw_ops.GatherV2
    verdict: error
    derivative: hvp
    trigger: int16 indices
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['hvp error: RuntimeError Value for attr of is not in the list']
    case:
      program: gather(params, indices)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int16, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        params: {dtype: float64, shape: [1], data: [1.0]}
  - id: 2f62ccc0
    reason: The gradient uses ops that lack the int16 indices which forward takes.
    op: gather
    framework: tensorflow
    spelling: tf.raw_ops.GatherV2
    verdict: error
    derivative: jvp
    trigger: batch_dims given, int16 indices
    targets: [tensorflow.eager, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: InvalidArgumentError No OpKernel was registered to support Op used by']
    case:
      program: gather(params, indices, axis=1, batch_dims=1)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int16, shape: [1], data: [0]}
      tangent:
        params: {dtype: float64, shape: [1, 1], data: [[1.0]]}
  - id: 80b8a94b
    reason: The C++ gradient does not normalise a negative axis.
    op: gather
    framework: tensorflow
    spelling: tf.raw_ops.GatherV2
    verdict: error
    derivative: vjp
    trigger: negative axis
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Expected in but got', 'vjp error: RuntimeError Invalid value in tensor used for shape', 'hvp error: RuntimeError Invalid value in tensor used for shape', 'vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: gather(params, indices, axis=-1)
      dtype: float32
      args:
        params: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 9101cbd4
    reason: The C++ gradient mixes an int64 axis with int32 constants.
    op: gather
    framework: tensorflow
    spelling: tf.raw_ops.GatherV2
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'hvp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: gather(params, indices, axis=0)
      dtype: float16
      args:
        params: {dtype: float16, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      options: [int64 tensor attribute]
  - id: ea6d3cad
    reason: The gradient uses ops that lack the int16 indices which forward takes.
    op: gather
    framework: tensorflow
    spelling: tf.raw_ops.GatherV2
    verdict: error
    derivative: vjp
    trigger: batch_dims given, int16 indices
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Value for attr of is not in the list', 'vjp error: NotFoundError Could not find device for node', 'hvp error: NotFoundError Could not find device for node', 'vjp error: InvalidArgumentError No OpKernel was registered to support Op used by', 'hvp error: InvalidArgumentError No OpKernel was registered to support Op used by']
    case:
      program: gather(params, indices, axis=1, batch_dims=1)
      dtype: bfloat16
      args:
        params: {dtype: bfloat16, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int16, shape: [1], data: [0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: 3cb26be3
    reason: With an expanded int32 index, torch.gather reads the wrong rows.
    op: gather
    framework: torch
    spelling: torch.gather
    verdict: wrong
    derivative: forward
    trigger: int32 indices, rank 2 or more
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong, jvp wrong]
    case:
      program: gather(params, indices)
      dtype: float32
      args:
        params: {dtype: float32, shape: [2, 2], data: [[2.0, 3.0], [4.0, 5.0]]}
        indices: {dtype: int32, shape: [2], data: [1, 0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2, 2], data: [[4.0, 5.0], [4.0, 5.0]]}
  - id: 72e39ad4
    reason: Backward refuses the expanded int32 index that forward took.
    op: gather
    framework: torch
    spelling: torch.gather
    verdict: error
    derivative: vjp
    trigger: int32 indices, rank 2 or more
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16, float32, bfloat16, float64]
    symptoms: ['vjp error: RuntimeError expected scalar type Long but found Int']
    case:
      program: gather(params, indices)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1, 16], data: [[2.0, 2.2, 2.5, 2.8, 3.0, 3.2, 3.5, 3.8, 4.0, 4.2, 4.5, 4.8, 5.0, 5.2, 5.5, 5.8]]}
        indices: {dtype: int32, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float64, shape: [1, 16], data: [[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]]}
  - id: c771c95d
    reason: From 4,096 elements on, the reduction swallows a NaN.
    op: reduce_max
    framework: jax
    spelling: jnp.max
    verdict: wrong
    derivative: forward
    trigger: NaN, large tensor
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: reduce_max(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [4096], recipe: {fill: 2.0, at: [[2048, nan]]}}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [], data: 2.0}
  - id: 39fd7464
    reason: Over several axes of rank 5 or more, the gradient is zeros or uninitialised memory.
    op: reduce_max
    framework: paddle
    spelling: amax
    verdict: wrong
    derivative: vjp
    trigger: rank 5 or more, several axes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: reduce_max(x, axis=(0, 4))
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 1, 1, 2, 2], data: [[[[[2.0, 2.5], [3.0, 3.5]]]], [[[[4.0, 4.5], [5.0, 5.5]]]]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 2], data: [[[1.0, 1.0]]]}
  - id: 55e0250b
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: reduce_max
    framework: paddle
    spelling: max
    verdict: error
    derivative: forward
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: RuntimeError std exception']
    case:
      program: reduce_max(x0)
      dtype: bfloat16
      args:
        x0: {dtype: bfloat16, shape: [2], data: [2.0, 3.0]}
  - id: 6f956a42
    reason: Over several axes of rank 5 or more, the gradient is zeros or uninitialised memory.
    op: reduce_max
    framework: paddle
    spelling: max
    verdict: wrong
    derivative: vjp
    trigger: rank 5 or more, several axes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong, vjp nonfinite]
    case:
      program: reduce_max(x, axis=(4, 1))
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2, 1, 1, 2], data: [[[[[2.0, 2.5]]], [[[3.0, 3.5]]]], [[[[4.0, 4.5]]], [[[5.0, 5.5]]]]]}
      cotangent:
        out: {dtype: float64, shape: [2, 1, 1], data: [[[1.0]], [[1.0]]]}
  - id: 604d1bff
    reason: XLA on CPU swallows a NaN. https://github.com/tensorflow/tensorflow/issues/116992
    op: reduce_max
    framework: tensorflow
    spelling: tf.reduce_max
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong, forward nonfinite]
    case:
      program: reduce_max(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float32, shape: [], data: 2.0}
  - id: 6d30f65b
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_max
    framework: tensorflow
    spelling: tf.reduce_max
    verdict: error
    derivative: jvp
    trigger: int64 tensor attribute
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_max(x, axis=0)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      options: [int64 tensor attribute]
  - id: a10ba6e2
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_max
    framework: tensorflow
    spelling: tf.reduce_max
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'hvp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: reduce_max(x, axis=0)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      options: [int64 tensor attribute]
  - id: e61e7cf6
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_max
    framework: tensorflow
    spelling: tf.reduce_max
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute, unknown shapes
    targets: [tensorflow.cc, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'vjp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_max(x, axis=0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      options: [int64 tensor attribute, unknown shapes]
  - id: 42b1430a
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
    op: reduce_max
    framework: torch
    spelling: amax
    verdict: nonfinite
    derivative: vjp
    trigger: arithmetic before, scalar that float32 cannot hold
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp nonfinite]
    case:
      program: reduce_max(x * 1.3)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2], data: [2.0, 3.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [], data: 1.0}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [2], data: [nan, nan]}
  - id: 4440b4aa
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
    op: reduce_max
    framework: torch
    spelling: max of all
    verdict: nonfinite
    derivative: vjp
    trigger: arithmetic before, scalar that float32 cannot hold
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp nonfinite]
    case:
      program: reduce_max(x * 1.3)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [2.0, 3.0]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        x: {dtype: float16, shape: [2], data: [nan, nan]}
  - id: ad581340
    reason: From 4,096 elements on, the reduction swallows a NaN.
    op: reduce_min
    framework: jax
    spelling: jnp.min
    verdict: wrong
    derivative: forward
    trigger: NaN, large tensor
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: reduce_min(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [4096], recipe: {fill: 2.0, at: [[2616, nan]]}}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [], data: 2.0}
  - id: e4a7ab18
    reason: Over several axes of rank 5 or more, the gradient is zeros or uninitialised memory.
    op: reduce_min
    framework: paddle
    spelling: amin
    verdict: wrong
    derivative: vjp
    trigger: rank 5 or more, several axes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: reduce_min(x, axis=(0, 1))
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2, 1, 2, 1], data: [[[[[2.0], [2.5]]], [[[3.0], [3.5]]]], [[[[4.0], [4.5]]], [[[5.0], [5.5]]]]]}
      cotangent:
        out: {dtype: float32, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
  - id: fd91cd45
    reason: Over several axes of rank 5 or more, the gradient is zeros or uninitialised memory.
    op: reduce_min
    framework: paddle
    spelling: min
    verdict: wrong
    derivative: vjp
    trigger: rank 5 or more, several axes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong, vjp nonfinite]
    case:
      program: reduce_min(x, axis=(0, 1))
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2, 1, 1, 2], data: [[[[[2.0, 2.0999999046325684]]], [[[3.0, 3.0999999046325684]]]], [[[[4.0, 4.099999904632568]]], [[[5.0, 5.099999904632568]]]]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 2], data: [[[1.0, 1.0]]]}
  - id: 898b7916
    reason: XLA on CPU swallows a NaN. https://github.com/tensorflow/tensorflow/issues/116992
    op: reduce_min
    framework: tensorflow
    spelling: tf.reduce_min
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: reduce_min(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float32, shape: [], data: 2.0}
  - id: 595a8bdf
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_min
    framework: tensorflow
    spelling: tf.reduce_min
    verdict: error
    derivative: jvp
    trigger: int64 tensor attribute
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_min(x, axis=0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      options: [int64 tensor attribute]
  - id: 8644e4a1
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_min
    framework: tensorflow
    spelling: tf.reduce_min
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'hvp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: reduce_min(x, axis=0)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      options: [int64 tensor attribute]
  - id: d77f7415
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_min
    framework: tensorflow
    spelling: tf.reduce_min
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute, unknown shapes
    targets: [tensorflow.cc, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'vjp error: TypeError Tensors in list passed to of Op have types', 'hvp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_min(x, axis=0)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      options: [int64 tensor attribute, unknown shapes]
  - id: 3d8aa8be
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
    op: reduce_min
    framework: torch
    spelling: amin
    verdict: nonfinite
    derivative: vjp
    trigger: arithmetic before, scalar that float32 cannot hold
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp nonfinite]
    case:
      program: reduce_min(x * 1.3)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2], data: [2.0, 3.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [], data: 1.0}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [2], data: [nan, nan]}
  - id: 2ca92f06
    reason: The loop overwrites the tensors that it starts from.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: forward
    trigger: nested control flow, with while_loop
    targets: [paddle.eager, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward wrong, forward nonfinite]
    case:
      program: 'switch_case(j, [lambda: while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1] * x])'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
        j: {dtype: int32, shape: [], data: 0}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [16.0]}
  - id: 3087da2e
    reason: A loop inside a branch raises on a null tensor.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: forward
    trigger: nested control flow, with while_loop
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: RuntimeError DenseTensor shouldn t be null']
    case:
      program: 'switch_case(j, [lambda: x * x, lambda: while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1]])'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 1}
  - id: 7ca54aad
    reason: Adding up the gradients of branches fails for empty tensors.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: forward
    trigger: empty tensor, input used again
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: ValueError Axis should be less than or equal to but']
    case:
      program: 'switch_case(index, [lambda: x * x], default=lambda: x * x) + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [0], data: []}
        index: {dtype: int32, shape: [], data: 0}
  - id: 7f5ced2b
    reason: A later op overwrites the input that control flow passed through.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: forward
    trigger: branch returns its input, input used again, with subtract
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong, vjp nonfinite]
    case:
      program: 'subtract(switch_case(k3, [lambda: x5, lambda: x5 * x5]) + x5, x5)'
      dtype: float64
      args:
        k3: {dtype: int32, shape: [], data: 0}
        x5: {dtype: float64, shape: [1], data: [2.0]}
  - id: 1ca38606
    reason: A second backward pass through a static branch raises or crashes.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [hvp crash]
    flaky: true
    case:
      program: 'switch_case(index, [lambda: 2.0 * x], default=lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 9a71da5b
    reason: A second backward pass through a static branch raises or crashes.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: hvp
    trigger: rank 2 or more
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: ['hvp error: ValueError Not found key in IRMapping']
    flaky: true
    case:
      program: 'switch_case(index, [lambda: 2.0 * x], default=lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 5], data: [[2.0, 2.5, 3.0, 3.5, 4.0]]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1, 5], data: [[1.0, 1.0, 1.0, 1.0, 1.0]]}
      tangent:
        x: {dtype: float64, shape: [1, 5], data: [[1.0, 1.0, 1.0, 1.0, 1.0]]}
  - id: a1b53d61
    reason: A second backward pass through a static branch raises or crashes.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: hvp
    trigger: input used again, with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['hvp error: TypeError cf_yield incompatible function arguments The following argument types are']
    case:
      program: 'switch_case(index, [lambda: stop_gradient(x) * y], default=lambda: x * x) + x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: eb2de157
    reason: A second backward pass through a static branch loses terms.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: hvp
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: 'switch_case(j, [lambda: x * x, lambda: x * x * x])'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        j: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [8.0]}
  - id: 445a1a92
    reason: A second backward pass through a static branch raises or crashes.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: jvp
    trigger: with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['jvp error: ValueError Not found key in IRMapping']
    case:
      program: 'switch_case(index, [lambda: 2.0 * x], default=lambda: stop_gradient(2.0 * x))'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 89671be1
    reason: A second backward pass through a static branch raises or crashes.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: crash
    derivative: jvp
    trigger: with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp crash]
    case:
      program: 'switch_case(index, [lambda: 2.0 * x * y, lambda: stop_gradient(2.0 * x), lambda: x + x], default=lambda: x * y)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [3.0]}
        index: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
        y: {dtype: float32, shape: [1], data: [1.0]}
  - id: c199a6b0
    reason: A second backward pass through a static branch loses terms.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: jvp
    trigger: nested control flow, with cond
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp wrong]
    case:
      program: 'switch_case(j, [lambda: x * x, lambda: cond(k > 0, lambda: x * x, lambda: x + x) * x])'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 1}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [0.0]}
  - id: 20b850f8
    reason: Adding up the gradients of branches fails for empty tensors.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: vjp
    trigger: empty tensor
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: ValueError Sum operator should have at least one tensor']
    case:
      program: 'switch_case(index, [lambda: 2.0 * y, lambda: x * y], default=lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [0], data: []}
        y: {dtype: float32, shape: [0], data: []}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [0], data: []}
  - id: 3ce32963
    reason: A loop inside a branch loses the gradient of its initial value.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: vjp
    trigger: nested control flow, with while_loop
    targets: [paddle.eager, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64, float16]
    symptoms: [vjp wrong]
    case:
      program: 'switch_case(index, [lambda: while_loop(lambda i, a: i < j, lambda i, a: (i + 1, a * x), (0, y))[1]], default=lambda: x * y)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [3.0]}
        index: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [3.0]}
        y: {dtype: float32, shape: [1], data: [0.0]}
  - id: 45612d06
    reason: Backward reads a freed tensor if an input of a branch is used again.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: vjp
    trigger: input used again
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly']
    case:
      program: 'switch_case(index, [lambda: x * x, lambda: x * x]) + x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 4ba3dfee
    reason: If one branch passes no gradient, the other's is dropped too.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: missing
    derivative: vjp
    trigger: with stop_gradient
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp missing, hvp missing, jvp wrong]
    case:
      program: 'switch_case(k2, [lambda: x1 * x1, lambda: stop_gradient(x1), lambda: x1 + x1])'
      dtype: float64
      args:
        x1: {dtype: float64, shape: [1], data: [2.0]}
        k2: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x1:
  - id: 54e72d1e
    reason: With one branch, an input that it returns gets no gradient.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: missing
    derivative: vjp
    trigger: branch returns its input, several outputs
    targets: [paddle.eager, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp missing]
    case:
      program: 'switch_case(index, [lambda: (y, x * x)])'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        y: {dtype: bfloat16, shape: [1], data: [3.0]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out0: {dtype: bfloat16, shape: [1], data: [1.0]}
        out1: {dtype: bfloat16, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [1], data: [4.0]}
        y:
  - id: 6188bb78
    reason: If one branch passes no gradient, the other's is dropped too.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: missing
    derivative: vjp
    trigger: constant branch
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp missing, hvp missing, jvp wrong]
    case:
      program: 'switch_case(index, [lambda: x + x, lambda: [1.0]], default=lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x:
  - id: 61b0af03
    reason: Adding up the gradients of branches fails for empty tensors.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: vjp
    trigger: empty tensor
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64, float16]
    symptoms: [vjp wrong]
    case:
      program: 'switch_case(index, [lambda: x * x, lambda: x * x], default=lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [0], data: []}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [0], data: []}
  - id: 93ff1ed6
    reason: Now and then the static backward program holds a value that no longer exists.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: vjp
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    symptoms: ['jvp error: RuntimeError input should be in name map', 'vjp error: RuntimeError input should be in name map']
    flaky: true
    case:
      program: 'switch_case(index, [lambda: x - x], default=lambda: 2.0 * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 9d88b6c9
    reason: A loop inside a branch raises on a null tensor.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: vjp
    trigger: nested control flow, with while_loop
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor used in gradient computation has been modified by', 'vjp error: ValueError The input tensor X of AddNOp must have same', 'vjp error: RuntimeError DenseTensor shouldn t be null', 'vjp error: ValueError The variable should exist']
    case:
      program: 'switch_case(index, [lambda: while_loop(lambda i, a: i < j, lambda i, a: (i + 1, a * x), (0, y))[1]], default=lambda: x * y)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [3.0]}
        index: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: f6d85e93
    reason: A branch that returns its input loses its gradient if the input is used again.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: vjp
    trigger: branch returns its input, input used again
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [vjp wrong, jvp wrong, vjp nonfinite]
    case:
      program: 'switch_case(index, [lambda: x], default=lambda: x * x) + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 2695a37a
    reason: ForwardAccumulator raises on this control flow inside tf.function.
    op: switch_case
    framework: tensorflow
    spelling: tf.switch_case
    verdict: error
    derivative: jvp
    trigger: any input
    targets: [tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: TypeError Could not generate a generic TraceType for name']
    case:
      program: 'switch_case(index, [lambda: x * x])'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: b7b9c1c9
    reason: ForwardAccumulator raises on this control flow inside tf.function.
    op: switch_case
    framework: tensorflow
    spelling: tf.switch_case
    verdict: error
    derivative: jvp
    trigger: nested control flow, with cond
    targets: [tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: AssertionError']
    case:
      program: 'switch_case(j, [lambda: cond(k > 0, lambda: x * x, lambda: x + x)])'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 4766a9f7
    reason: XLA has no kernel for the FakeParam that a loop inside a branch needs.
    op: switch_case
    framework: tensorflow
    spelling: tf.switch_case
    verdict: error
    derivative: vjp
    trigger: nested control flow, with while_loop
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Detected unsupported operations when trying to compile graph on', 'hvp error: InvalidArgumentError Detected unsupported operations when trying to compile graph on']
    case:
      program: 'switch_case(j, [lambda: x * x, lambda: while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1]])'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 9fd73174
    reason: With unknown shapes, the gradient of a branch that adds a tensor to itself is an empty float32.
    op: switch_case
    framework: tensorflow
    spelling: tf.switch_case
    verdict: wrong
    derivative: vjp
    trigger: unknown shapes
    targets: [tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'switch_case(index, [lambda: x * x, lambda: x + x])'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
      options: [unknown shapes]
      habit: {environment: tensorflow-2.22.0, target: tensorflow.function, device: cpu}
      observed:
        x: {dtype: float32, shape: [0], data: []}
  - id: 062e371c
    reason: Under vmap, torch.cond raises if its branches return several tensors.
    op: switch_case
    framework: torch
    spelling: nested torch.cond
    verdict: error
    derivative: forward
    trigger: several outputs
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: UncapturedHigherOrderOpError ObservedValueErrorError raised exception ValueError has length but the spec']
    case:
      program: 'switch_case(index, [lambda: (x - x, x * x)], default=lambda: (x * x, x * x))'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
  - id: 2335ed5f
    reason: Inductor passes no tensor for a constant of rank 2 or more inside a branch.
    op: switch_case
    framework: torch
    spelling: nested torch.cond
    verdict: error
    derivative: forward
    trigger: constant branch, rank 2 or more
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: RuntimeError _torchinductor_pyobject_tensor_data_ptr non tensor input']
    case:
      program: 'switch_case(index, [lambda: [[1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0]]], default=lambda: 3.0 * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [4, 5], data: [[2.0, 2.0999999046325684, 2.200000047683716, 2.4000000953674316, 2.5], [2.5999999046325684, 2.799999952316284, 2.9000000953674316, 3.0, 3.0999999046325684], [3.200000047683716, 3.4000000953674316, 3.5, 3.5999999046325684, 3.799999952316284], [3.9000000953674316, 4.0, 4.099999904632568, 4.199999809265137, 4.400000095367432]]}
        index: {dtype: int32, shape: [], data: 0}
  - id: 4b5428ec
    reason: The second derivative through control flow is dropped, without an error.
    op: switch_case
    framework: torch
    spelling: nested torch.cond
    verdict: missing
    derivative: hvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp missing]
    case:
      program: 'switch_case(index, [lambda: x * x], default=lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x:
  - id: 241b190f
    reason: Forward mode drops the tangent through control flow, without an error.
    op: switch_case
    framework: torch
    spelling: nested torch.cond
    verdict: wrong
    derivative: jvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp wrong]
    case:
      program: 'switch_case(index, [lambda: 2.0 * y, lambda: 2.0 * y]) + x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        index: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: '38452892'
    reason: Forward mode drops the tangent through control flow, without an error.
    op: switch_case
    framework: torch
    spelling: nested torch.cond
    verdict: missing
    derivative: jvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp missing]
    case:
      program: 'switch_case(index, [lambda: x * x], default=lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out:
  - id: bfd5aa3d
    reason: Inductor overwrites the cotangent inside a branch, though a later sum still reads it.
    op: switch_case
    framework: torch
    spelling: nested torch.cond
    verdict: wrong
    derivative: vjp
    trigger: input used again
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'switch_case(j, [lambda: x * y, lambda: 0.5 * x]) + x * x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [15.0]}
        y: {dtype: float64, shape: [1], data: [2.0]}
  - id: b6a6abf4
    reason: ForwardAccumulator raises on this control flow inside tf.function.
    op: scan
    framework: tensorflow
    spelling: tf.scan
    verdict: error
    derivative: jvp
    trigger: any input
    targets: [tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: TypeError is not compatible with of dtype']
    case:
      program: 'scan(lambda c, s: (c * s, c + s), xs, xs)'
      dtype: float32
      args:
        xs: {dtype: float32, shape: [1], data: [2.0]}
      tangent:
        xs: {dtype: float32, shape: [1], data: [1.0]}
  - id: 4ca8c8b6
    reason: The backward scan refuses its own carry if a captured input is not contiguous.
    op: scan
    framework: torch
    spelling: torch._higher_order_ops.scan
    verdict: error
    derivative: forward
    trigger: non-contiguous input, rank 2 or more
    targets: [torch.aot_eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: BackendCompilerFailed UncapturedHigherOrderOpError Expected init and carry to have same metadata']
    case:
      program: 'scan(lambda c, s: (c + s, s * xs), xs, xs)'
      dtype: float64
      args:
        xs: {dtype: float64, shape: [1, 2], data: [[2.0, 3.0]]}
      options: [non-contiguous input]
  - id: 013afb80
    reason: The second derivative through control flow is dropped, without an error.
    op: scan
    framework: torch
    spelling: torch._higher_order_ops.scan
    verdict: wrong
    derivative: hvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: 'scan(lambda c, s: (c * s, c + s), xs, xs)'
      dtype: float32
      args:
        xs: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out0: {dtype: float32, shape: [1], data: [1.0]}
        out1: {dtype: float32, shape: [1, 1], data: [[1.0]]}
      tangent:
        xs: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        xs: {dtype: float32, shape: [1], data: [1.0]}
  - id: 1234dc8b
    reason: The second derivative through control flow is dropped, without an error.
    op: scan
    framework: torch
    spelling: torch._higher_order_ops.scan
    verdict: missing
    derivative: hvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp missing]
    case:
      program: 'scan(lambda c, s: (c * s, c + s), init, xs)'
      dtype: float32
      args:
        init: {dtype: float32, shape: [1], data: [2.0]}
        xs: {dtype: float32, shape: [1], data: [3.0]}
      cotangent:
        out0: {dtype: float32, shape: [1], data: [1.0]}
        out1: {dtype: float32, shape: [1, 1], data: [[1.0]]}
      tangent:
        init: {dtype: float32, shape: [1], data: [1.0]}
        xs: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        init:
        xs: {dtype: float32, shape: [1], data: [1.0]}
  - id: 96efeec0
    reason: Forward mode drops the tangent through control flow, without an error.
    op: scan
    framework: torch
    spelling: torch._higher_order_ops.scan
    verdict: missing
    derivative: jvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp missing]
    case:
      program: 'scan(lambda c, s: (s * xs, c * s), xs, xs)'
      dtype: float64
      args:
        xs: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        xs: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out0:
        out1:
  - id: 0cfa92c4
    reason: The static second derivative of a product with a detached factor loses a term.
    op: stop_gradient
    framework: paddle
    spelling: detach
    verdict: wrong
    derivative: hvp
    trigger: arithmetic after
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: stop_gradient(x) * x * x
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [2.0]}
  - id: ae63455a
    reason: The legacy jvp raises IndexError where there is no gradient.
    op: stop_gradient
    framework: paddle
    spelling: detach
    verdict: error
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['jvp error: IndexError list index out of range']
    case:
      program: stop_gradient(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: fe0aefd8
    reason: The static jvp of a product with a detached factor is zero.
    op: stop_gradient
    framework: paddle
    spelling: detach
    verdict: wrong
    derivative: jvp
    trigger: arithmetic after
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp wrong]
    case:
      program: stop_gradient(x) * x
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [0.0]}
  - id: dec1dbba
    reason: A second backward pass on the legacy IR crashes the process.
    op: where
    framework: paddle
    spelling: paddle.where
    verdict: crash
    derivative: hvp
    trigger: arithmetic after
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: where(condition, y, y) * 2.0
      dtype: bfloat16
      args:
        condition: {dtype: bool, shape: [1], data: [true]}
        y: {dtype: bfloat16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
      tangent:
        y: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: f38a1180
    reason: A second backward pass on the legacy IR crashes the process.
    op: where
    framework: paddle
    spelling: paddle.where
    verdict: crash
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: where(condition, x, y)
      dtype: float64
      args:
        condition: {dtype: bool, shape: [1], data: [false]}
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: 206a0a41
    reason: A static loop raises if its input is used again.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: forward
    trigger: input used again
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: RuntimeError std exception', 'forward error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly']
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * a), (0, x))[1] + x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
  - id: '24633364'
    reason: The loop overwrites the tensors that it starts from.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: forward
    trigger: any input
    targets: [paddle.eager, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 2}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [16.0]}
  - id: 2cddab7b
    reason: A body that ignores its carry aborts the process in backward.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: crash
    derivative: forward
    trigger: ignored carry
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp crash, forward crash]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, x * x), (0, x))'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
  - id: 78419f7f
    reason: A later op overwrites the input that control flow passed through.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: forward
    trigger: input used again, with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: 'while_loop(lambda i0, a0: i0 < k1, lambda i0, a0: (i0 + 1, a0 * 2.0), (0, stop_gradient(x0)))[1] * x0 + x0'
      dtype: float32
      args:
        x0: {dtype: float32, shape: [1], data: [2.0]}
        k1: {dtype: int32, shape: [], data: 0}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [8.0]}
  - id: '85559472'
    reason: The loop overwrites the tensors that it starts from.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: forward
    trigger: input used again
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [forward nonfinite, forward wrong]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * a), (0, x))[1] + x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [8.0]}
  - id: 33aaf35c
    reason: The second derivative through a loop is dropped, without an error.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: missing
    derivative: hvp
    trigger: any input
    targets: [paddle.eager, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [hvp missing]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * a), (0, x))'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x:
  - id: 47d7e277
    reason: A second backward pass through a static loop raises.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: hvp
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['hvp error: ValueError Currently we can only get phi DataType from DenseTensorType', 'hvp error: ValueError Not found key in IRMapping']
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * y), (0, y))'
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        y: {dtype: float32, shape: [1], data: [1.0]}
  - id: '99250890'
    reason: A second backward pass through a static loop raises.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: jvp
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['jvp error: ValueError Currently we can only get phi DataType from DenseTensorType']
    case:
      program: 'while_loop(lambda i, a: i < j, lambda i, a: (i + 1, a * y), (0, y))'
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [2.0]}
        j: {dtype: int32, shape: [], data: 0}
      tangent:
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: 0fba6b61
    reason: The loop overwrites the tensors that it starts from.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: carry starts as a constant
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor used in gradient computation has been modified by']
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, [1.0]))'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: 349f19c4
    reason: A static loop raises if its input is used again.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: input used again
    targets: [paddle.legacy, paddle.to_static, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: ['vjp error: ValueError The input tensor X of AddNOp must have same', 'vjp error: ValueError The variable should exist', 'vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly']
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, y))[1] + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [3.0]}
        n: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 642563c5
    reason: No gradient comes back from a loop that starts from a constant.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: carry starts as a constant, input used again
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, [1.0]))[1] + x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 7c0507bf
    reason: A body that ignores its carry aborts the process in backward.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: crash
    derivative: vjp
    trigger: ignored carry
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp crash, hvp crash, jvp crash]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, x * x), (0, x))'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 849d005a
    reason: The loop overwrites the tensors that it starts from.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: carry passed on unchanged, several carries
    targets: [paddle.eager, paddle.legacy, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor used in gradient computation has been modified by', 'vjp error: RuntimeError Original variable with name is not found in the', 'vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly', 'vjp error: ValueError The variable should exist', 'vjp error: RuntimeError Original variable with name y GRAD is not found', 'vjp error: ValueError Each value of attribute is expected to be no']
    case:
      program: 'while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, a * b, b), (0, y * 1.0, y))'
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out0: {dtype: float32, shape: [1], data: [1.0]}
        out1: {dtype: float32, shape: [1], data: [1.0]}
  - id: 88d3b72c
    reason: The loop overwrites the tensors that it starts from.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong, hvp missing, jvp wrong, hvp wrong]
    case:
      program: 'while_loop(lambda i, a: i < j, lambda i, a: (i + 1, a * y), (0, y))'
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [2.0]}
        j: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        y: {dtype: float32, shape: [1], data: [1.0]}
  - id: 8e1381d7
    reason: No gradient comes back from a loop that starts from a constant.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: carry passed on unchanged, carry starts as a constant, several carries
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, a * b, b), (0, [1.0], y))'
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out0: {dtype: float64, shape: [1], data: [1.0]}
        out1: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: 95a77159
    reason: No gradient comes back from a loop that starts from a constant.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: carry starts as a constant
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a + y), (0, [1.0]))[1] + x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [0.0]}
  - id: 9d8d0a7b
    reason: A branch inside a loop loses the gradient of a captured input.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: nested control flow, with cond
    targets: [paddle.eager, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, cond(i > 0, lambda: a * x, lambda: a + x)), (0, x))'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: ab4d06eb
    reason: No gradient comes back from a loop that starts from a constant.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: carry starts as a constant, several carries
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, a * b, 2.0 * y), (0, [1.0], 2.0 * y))'
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out0: {dtype: float64, shape: [1], data: [1.0]}
        out1: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        y: {dtype: float64, shape: [1], data: [2.0]}
  - id: b4d9830c
    reason: The loop overwrites the tensors that it starts from.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.to_static, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor used in gradient computation has been modified by', 'vjp error: ValueError The variable should exist', 'vjp error: RuntimeError Original variable with name x GRAD is not found', 'vjp error: RuntimeError Original variable with name y GRAD is not found']
    case:
      program: '(lambda r: r * r)(while_loop(lambda i, a: i < j, lambda i, a: (i + 1, a * x), (0, y))[1])'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        j: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: bbf4ed0a
    reason: No gradient comes back from a loop with no trips, or one that starts from a constant.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: missing
    derivative: vjp
    trigger: carry starts as a constant
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp missing, jvp wrong]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, [1.0]))'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x:
  - id: c2c4fe15
    reason: The loop's backward overwrites a gradient that a later sum still reads.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: input used again
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))[1] + x * x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [13.0]}
  - id: cadeab75
    reason: No gradient comes back from a loop with no trips, or one that starts from a constant.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: missing
    derivative: vjp
    trigger: any input
    targets: [paddle.legacy, paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp missing]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        x:
  - id: d4916db0
    reason: A static loop raises if its input is used again.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: input used again, several carries
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly', 'vjp error: ValueError The variable should exist']
    case:
      program: 'while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, 2.0 * y, a + b), (0, x, y))[1] + x * x'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        n: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: d795d504
    reason: No gradient comes back from a loop that starts from a detached value.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: missing
    derivative: vjp
    trigger: with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp missing]
    case:
      program: 'while_loop(lambda i1, a1: i1 < k1, lambda i1, a1: (i1 + 1, a1 - x0), (0, stop_gradient(x0)))'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k1: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0:
  - id: '027533e9'
    reason: The second derivative of a v1 loop is dropped, without an error.
    op: while_loop
    framework: tensorflow
    spelling: tf.while_loop
    verdict: missing
    derivative: hvp
    trigger: any input
    targets: [tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp missing]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * a), (0, x))'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.v1, device: cpu}
      observed:
        x:
  - id: a6d61bad
    reason: ForwardAccumulator raises on this control flow inside tf.function.
    op: while_loop
    framework: tensorflow
    spelling: tf.while_loop
    verdict: error
    derivative: jvp
    trigger: stateful branch
    targets: [tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: ValueError Internal error Tried to take gradients of a variable', 'jvp error: AssertionError']
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, x))'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      options: [stateful branch]
  - id: 09b9010a
    reason: With no trips, backward still runs the body once.
    op: while_loop
    framework: torch
    spelling: torch.while_loop
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong, hvp missing, jvp missing, hvp wrong, jvp wrong]
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * y), (0, y))'
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        y: {dtype: float32, shape: [1], data: [4.0]}
  - id: 05de4c39
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: celu
    framework: paddle
    spelling: paddle.nn.functional.celu
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite, vjp nonfinite, jvp nonfinite]
    case:
      program: celu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [710.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: f7074582
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: elu
    framework: paddle
    spelling: paddle.nn.functional.elu
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: elu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1000000.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 646560cc
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: elu
    framework: paddle
    spelling: paddle.nn.functional.elu
    verdict: nonfinite
    derivative: jvp
    trigger: large magnitude
    targets: [paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: [jvp nonfinite]
    case:
      program: elu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+139]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 95c1f55f
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: gelu
    framework: jax
    spelling: jax.nn.gelu
    verdict: nonfinite
    derivative: vjp
    trigger: approximate given, large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64, float16]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: gelu(x, approximate='tanh')
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [1.0010748343255148e+37]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: b31ce980
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: gelu
    framework: paddle
    spelling: paddle.nn.functional.gelu
    verdict: nonfinite
    derivative: vjp
    trigger: approximate given, large magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64, float32, bfloat16]
    symptoms: [vjp nonfinite]
    case:
      program: gelu(x, approximate='tanh')
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+270]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: ed82bea2
    reason: A constant is rounded to float32 inside a float64 op.
    op: gelu
    framework: tensorflow
    spelling: tf.nn.gelu
    verdict: wrong
    derivative: forward
    trigger: negative value
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: gelu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-2.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [-0.04550026759242268]}
  - id: 1059f48a
    reason: A constant is rounded to float32 inside a float64 op.
    op: gelu
    framework: tensorflow
    spelling: tf.nn.gelu
    verdict: wrong
    derivative: hvp
    trigger: any input
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp wrong]
    flaky: true
    case:
      program: gelu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu, factor: 1.0}
      observed:
        x: {dtype: float64, shape: [1], data: [-0.10798193117834375]}
  - id: '95066239'
    reason: A constant is rounded to float32 inside a float64 op.
    op: gelu
    framework: tensorflow
    spelling: tf.nn.gelu
    verdict: wrong
    derivative: vjp
    trigger: negative value
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [jvp wrong, vjp wrong]
    case:
      program: gelu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-0.6]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.07431836162664374]}
  - id: cd185b81
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: gelu
    framework: tensorflow
    spelling: tf.nn.gelu
    verdict: nonfinite
    derivative: vjp
    trigger: approximate given, large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float64, float32]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: gelu(x, approximate='tanh')
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [1000.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 6d9d56ce
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: gelu
    framework: torch
    spelling: torch.nn.functional.gelu
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: gelu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+293]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: c7eee7b5
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: gelu
    framework: torch
    spelling: torch.nn.functional.gelu
    verdict: nonfinite
    derivative: vjp
    trigger: approximate given, large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float64, float32]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: gelu(x, approximate='tanh')
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+270]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: c99cea50
    reason: At the threshold it gives x, where its documentation says 0.
    op: hard_shrink
    framework: paddle
    spelling: paddle.nn.functional.hardshrink
    verdict: wrong
    derivative: forward
    trigger: value on an edge
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: hard_shrink(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.5]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [0.5]}
  - id: e23ece83
    reason: With a threshold of 0 it is the identity, but its gradient at 0 is 0.
    op: hard_shrink
    framework: torch
    spelling: torch.nn.functional.hardshrink
    verdict: wrong
    derivative: vjp
    trigger: lambd given, zero
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: hard_shrink(x, lambd=0.0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.aot_eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
  - id: 7a3854a0
    reason: A constant is rounded to float32 inside a float64 op.
    op: hard_sigmoid
    framework: paddle
    spelling: paddle.nn.functional.hardsigmoid
    verdict: wrong
    derivative: forward
    trigger: negative value
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: hard_sigmoid(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [0.1666666567325592]}
  - id: 113e1d55
    reason: A constant is rounded to float32 inside a float64 op.
    op: hard_sigmoid
    framework: paddle
    spelling: paddle.nn.functional.hardsigmoid
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: hard_sigmoid(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu, factor: 1.0}
      observed:
        x: {dtype: float64, shape: [1], data: [0.1666666716337204]}
  - id: 006497fd
    reason: A constant is rounded to float32 inside a float64 op.
    op: hard_sigmoid
    framework: torch
    spelling: torch.nn.functional.hardsigmoid
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [torch.aot_eager, torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: hard_sigmoid(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu, factor: 1.0}
      observed:
        x: {dtype: float64, shape: [1], data: [0.1666666716337204]}
  - id: '87213085'
    reason: A constant is rounded to float32 inside a float64 op.
    op: leaky_relu
    framework: paddle
    spelling: paddle.nn.functional.leaky_relu
    verdict: wrong
    derivative: forward
    trigger: negative value
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong, jvp wrong]
    case:
      program: leaky_relu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [-0.019999999552965164]}
  - id: 9ab7a58b
    reason: A constant is rounded to float32 inside a float64 op.
    op: leaky_relu
    framework: paddle
    spelling: paddle.nn.functional.leaky_relu
    verdict: wrong
    derivative: jvp
    trigger: zero
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [jvp wrong]
    case:
      program: leaky_relu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [0.009999999776482582]}
  - id: 9cdf2027
    reason: A constant is rounded to float32 inside a float64 op.
    op: leaky_relu
    framework: tensorflow
    spelling: tf.nn.leaky_relu
    verdict: wrong
    derivative: forward
    trigger: negative value
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong, vjp wrong, jvp wrong]
    case:
      program: leaky_relu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-2.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [-0.019999999552965164]}
  - id: '84712998'
    reason: A constant is rounded to float32 inside a float64 op.
    op: leaky_relu
    framework: tensorflow
    spelling: tf.nn.leaky_relu
    verdict: wrong
    derivative: vjp
    trigger: zero
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: leaky_relu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.v1, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.009999999776482582]}
  - id: 4dcfe68e
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: log_sigmoid
    framework: paddle
    spelling: paddle.nn.functional.log_sigmoid
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: log_sigmoid(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-inf]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [nan]}
  - id: a8f40931
    reason: Log-probabilities are clipped at -64.
    op: log_softmax
    framework: paddle
    spelling: paddle.nn.functional.log_softmax
    verdict: wrong
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: log_softmax(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 3.999999937226998e+18]}
  - id: cdeca8a9
    reason: Log-probabilities are clipped at -64.
    op: log_softmax
    framework: paddle
    spelling: paddle.nn.functional.log_softmax
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: log_softmax(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, -inf]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2], data: [0.0, -64.0]}
  - id: 7eb27cac
    reason: The C++ gradient sums over axis 1, and not the last axis.
    op: log_softmax
    framework: tensorflow
    spelling: tf.nn.log_softmax
    verdict: error
    derivative: vjp
    trigger: any input
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Invalid reduction dimension for input with dimensions for with', 'hvp error: RuntimeError Invalid reduction dimension for input with dimensions for with']
    case:
      program: log_softmax(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: a77ff664
    reason: The C++ gradient sums over axis 1, and not the last axis.
    op: log_softmax
    framework: tensorflow
    spelling: tf.nn.log_softmax
    verdict: wrong
    derivative: vjp
    trigger: rank 3 or more
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: log_softmax(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 2], data: [[[2.0, 3.0]]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 2], data: [[[1.0, 1.0]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.cc, device: cpu}
      observed:
        x: {dtype: float32, shape: [1, 1, 2], data: [[[0.7310585975646973, 0.26894140243530273]]]}
  - id: 8c12125c
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: mish
    framework: torch
    spelling: torch.nn.functional.mish
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: mish(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+18]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 3ac79650
    reason: A NaN in the input is swallowed.
    op: relu
    framework: paddle
    spelling: paddle.nn.functional.relu
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [forward wrong]
    case:
      program: relu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [nan]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [0.0]}
  - id: '4714e616'
    reason: A constant is rounded to float32 inside a float64 op.
    op: selu
    framework: paddle
    spelling: paddle.nn.functional.selu
    verdict: wrong
    derivative: forward
    trigger: any input
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong, vjp wrong]
    case:
      program: selu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu, factor: 1.0}
      observed:
        out: {dtype: float64, shape: [1], data: [2.1014020442962646]}
  - id: 1494d9e7
    reason: A constant is rounded to float32 inside a float64 op.
    op: selu
    framework: paddle
    spelling: paddle.nn.functional.selu
    verdict: wrong
    derivative: vjp
    trigger: negative value
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: selu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.2379328442030666]}
  - id: f940a310
    reason: The C++ gradient takes the wrong side for a tiny negative input.
    op: selu
    framework: tensorflow
    spelling: tf.nn.selu
    verdict: wrong
    derivative: vjp
    trigger: negative value, tiny magnitude
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: selu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-1e-139]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: e8ec7e1e
    reason: A second backward pass on the legacy IR crashes the process.
    op: silu
    framework: paddle
    spelling: paddle.nn.functional.silu
    verdict: crash
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: silu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 97eb6d09
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: silu
    framework: paddle
    spelling: paddle.nn.functional.silu
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: silu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-1e+108]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: a3299e53
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: soft_shrink
    framework: paddle
    spelling: paddle.nn.functional.softshrink
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: soft_shrink(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [inf]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [nan]}
  - id: 2223b94c
    reason: A NaN in the input is swallowed.
    op: soft_shrink
    framework: torch
    spelling: torch.nn.functional.softshrink
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: soft_shrink(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [0.0]}
  - id: 3192d4e4
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: add
    framework: paddle
    spelling: operator
    verdict: error
    derivative: forward
    trigger: any input
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: RuntimeError std exception', 'forward error: ValueError Axis should be less than or equal to but', 'forward error: ValueError dst_tensor shall be defined']
    flaky: true
    case:
      program: x + x
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
  - id: 5ef398de
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: add
    framework: paddle
    spelling: operator
    verdict: crash
    derivative: forward
    trigger: any input
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward crash, vjp crash]
    case:
      program: x + x
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
  - id: bd8502a1
    reason: A subnormal first operand flips the sign of the angle.
    op: atan2
    framework: jax
    spelling: jnp.arctan2
    verdict: wrong
    derivative: forward
    trigger: negative value, tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: atan2(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-308]}
        y: {dtype: float64, shape: [1], data: [-2.0]}
  - id: bdbef5d3
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: atan2
    framework: jax
    spelling: jnp.arctan2
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [vjp nonfinite]
    case:
      program: atan2(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
        y: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 4b72ac22
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: atan2
    framework: paddle
    spelling: paddle.atan2
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp wrong]
    case:
      program: atan2(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
        y: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 5c361015
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: atan2
    framework: paddle
    spelling: paddle.atan2
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: atan2(y, y)
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [1.000000023742228e-33]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: fc4dfc39
    reason: A subnormal first operand flips the sign of the angle.
    op: atan2
    framework: tensorflow
    spelling: tf.math.atan2
    verdict: wrong
    derivative: forward
    trigger: negative value, tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: atan2(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-308]}
        y: {dtype: float64, shape: [1], data: [-2.0]}
  - id: 7fe6dcb6
    reason: In float16, a power of the denominator underflows in the second derivative.
    op: atan2
    framework: tensorflow
    spelling: tf.math.atan2
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, bfloat16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: atan2(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.040008544921875]}
        y: {dtype: float16, shape: [1], data: [0.0177001953125]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [inf]}
        y: {dtype: float16, shape: [1], data: [inf]}
  - id: a2daf734
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: atan2
    framework: tensorflow
    spelling: tf.math.atan2
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float16, float64]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: atan2(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
        y: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: c3498785
    reason: The C++ gradient does not undo broadcasting.
    op: atan2
    framework: tensorflow
    spelling: tf.math.atan2
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, unequal shapes
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: atan2(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1, 1], data: [[3.0]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1], data: [[1.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.cc, device: cpu}
      observed:
        x: {dtype: float64, shape: [1, 1], data: [[0.23076923076923078]]}
        y: {dtype: float64, shape: [1, 1], data: [[-0.15384615384615385]]}
  - id: d8fae1e2
    reason: In float16, a power of the denominator underflows in the second derivative.
    op: atan2
    framework: torch
    spelling: torch.atan2
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16, bfloat16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: atan2(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.040008544921875]}
        y: {dtype: float16, shape: [1], data: [0.0177001953125]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [inf]}
        y: {dtype: float16, shape: [1], data: [inf]}
  - id: 35cbc802
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: atan2
    framework: torch
    spelling: torch.atan2
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float16]
    symptoms: [vjp nonfinite, jvp wrong]
    case:
      program: atan2(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
        y: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: e05166ca
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: atan2
    framework: torch
    spelling: torch.atan2
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong, jvp nonfinite]
    case:
      program: atan2(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.0000000031710769e-29]}
        y: {dtype: float32, shape: [1], data: [1.000000023742228e-33]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: f7d7386f
    reason: A NaN in the input is swallowed.
    op: clip
    framework: tensorflow
    spelling: tf.clip_by_value
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: clip(x, low, high)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.200000047683716]}
        low: {dtype: float32, shape: [1], data: [nan]}
        high: {dtype: float32, shape: [1], data: [4.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.200000047683716]}
  - id: 99fdb308
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: copysign
    framework: torch
    spelling: torch.copysign
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32]
    symptoms: [hvp nonfinite]
    case:
      program: copysign(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.199999978106707e-38]}
        y: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.4568361043930054]}
      tangent:
        x: {dtype: float32, shape: [1], data: [188.14649963378906]}
        y: {dtype: float32, shape: [1], data: [0.25708621740341187]}
  - id: fb1050cf
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: hypot
    framework: jax
    spelling: jnp.hypot
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64, float32, bfloat16, float16]
    symptoms: [jvp nonfinite, vjp nonfinite]
    case:
      program: hypot(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-230]}
        y: {dtype: float64, shape: [1], data: [1e-190]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 7af54bf7
    reason: The vectorised float32 square root of infinity is NaN.
    op: hypot
    framework: paddle
    spelling: paddle.hypot
    verdict: wrong
    derivative: forward
    trigger: infinity, tie
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [forward wrong]
    case:
      program: hypot(y, y)
      dtype: float32
      args:
        y: {dtype: float32, shape: [8], data: [2.0, inf, 3.0, inf, 4.0, inf, 5.0, inf]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [8], data: [2.8284270763397217, nan, 4.242640495300293, nan, 5.656854152679443, nan, 7.071068286895752, nan]}
  - id: bbcb6ce3
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: hypot
    framework: paddle
    spelling: paddle.hypot
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: hypot(y, y)
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [1e+170]}
  - id: 8d7b5d78
    reason: The second backward pass raises on a null tensor.
    op: hypot
    framework: paddle
    spelling: paddle.hypot
    verdict: error
    derivative: jvp
    trigger: any input
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['jvp error: RuntimeError The output DenseTensor DX can not be nullptr']
    case:
      program: hypot(y, y)
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: 3f6f44c8
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: hypot
    framework: paddle
    spelling: paddle.hypot
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: hypot(y, y)
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [1.000000023742228e-33]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 55d75673
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    op: hypot
    framework: paddle
    spelling: paddle.hypot
    verdict: nonfinite
    derivative: vjp
    trigger: zero
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: hypot(y, y)
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        y: {dtype: float64, shape: [1], data: [nan]}
  - id: 3340efff
    reason: A NaN in the input is swallowed.
    op: hypot
    framework: tensorflow
    spelling: tf.experimental.numpy.hypot
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: hypot(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.8284270763397217]}
  - id: 9c59a956
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: hypot
    framework: tensorflow
    spelling: tf.experimental.numpy.hypot
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32]
    symptoms: [hvp nonfinite]
    case:
      program: hypot(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0015001296997070312]}
        y: {dtype: float16, shape: [1], data: [0.0010004043579101562]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
  - id: 7667135a
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: hypot
    framework: tensorflow
    spelling: tf.experimental.numpy.hypot
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: [jvp nonfinite, vjp nonfinite]
    case:
      program: hypot(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-230]}
        y: {dtype: float64, shape: [1], data: [1e-190]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: f90a5b76
    reason: At equal operands the first gets the whole gradient, though the function is smooth.
    op: hypot
    framework: tensorflow
    spelling: tf.experimental.numpy.hypot
    verdict: wrong
    derivative: vjp
    trigger: tie
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [vjp wrong, hvp wrong, jvp wrong]
    case:
      program: hypot(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [1.4142135623730951]}
        y: {dtype: float64, shape: [1], data: [0.0]}
  - id: 43fadbf7
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    op: hypot
    framework: torch
    spelling: torch.hypot
    verdict: nonfinite
    derivative: vjp
    trigger: tie, zero
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: hypot(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
        y: {dtype: float64, shape: [1], data: [nan]}
  - id: 1eebaf8a
    reason: At 0 the gradient is 1, whatever the exponent.
    op: ldexp
    framework: jax
    spelling: jnp.ldexp
    verdict: wrong
    derivative: vjp
    trigger: zero
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: ldexp(x, exponent)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.0]}
        exponent: {dtype: int64, shape: [1], data: [1]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 305c4078
    reason: At 0 the gradient is 1, whatever the exponent.
    op: ldexp
    framework: jax
    spelling: jnp.ldexp
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [jax.eager, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite, jvp wrong]
    case:
      program: ldexp(x, exponent)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.0000002153053333e-39]}
        exponent: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 8062f31e
    reason: The gradient goes through frexp, and is inexact at extreme inputs.
    op: ldexp
    framework: jax
    spelling: jnp.ldexp
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [vjp wrong, vjp nonfinite]
    case:
      program: ldexp(x, exponent)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [9.989086729798448e+32]}
        exponent: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: ccd002c6
    reason: The gradient goes through frexp, and is inexact at extreme inputs.
    op: ldexp
    framework: jax
    spelling: jnp.ldexp
    verdict: wrong
    derivative: vjp
    trigger: negative index, tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [vjp wrong, jvp nonfinite, jvp wrong]
    case:
      program: ldexp(x, exponent)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.199999978106707e-38]}
        exponent: {dtype: int64, shape: [1], data: [-6]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 8a9c2e3b
    reason: For a negative exponent the gradient is 0. https://github.com/pytorch/pytorch/issues/187460
    op: ldexp
    framework: torch
    spelling: torch.ldexp
    verdict: wrong
    derivative: vjp
    trigger: negative index
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: ldexp(x, exponent)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        exponent: {dtype: int64, shape: [1], data: [-6]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [0.0]}
  - id: 68d2ee3c
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: lerp
    framework: paddle
    spelling: paddle.lerp
    verdict: missing
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp missing]
    case:
      program: lerp(x, y, weight)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        weight: {dtype: float64, shape: [1], data: [4.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [-3.0]}
        y: {dtype: float64, shape: [1], data: [4.0]}
        weight:
  - id: 92c4e3d6
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: lerp
    framework: paddle
    spelling: paddle.lerp
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: lerp(x, y, x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [-1.0]}
        y: {dtype: float32, shape: [1], data: [2.0]}
  - id: 18691a9e
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: logaddexp
    framework: paddle
    spelling: paddle.logaddexp
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: logaddexp(y, y)
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [inf]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [nan]}
  - id: c22029c1
    reason: At equal operands the first gets the whole gradient, though the function is smooth.
    op: logaddexp
    framework: tensorflow
    spelling: tf.experimental.numpy.logaddexp
    verdict: wrong
    derivative: vjp
    trigger: tie
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [hvp wrong, vjp wrong, jvp wrong]
    case:
      program: logaddexp(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [0.0]}
  - id: 5bca5a11
    reason: The second derivative overflows where the operands are far apart.
    op: logaddexp
    framework: torch
    spelling: torch.logaddexp
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: logaddexp(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [1e+139]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: dd7abf69
    reason: The second derivative overflows where the operands are far apart.
    op: logaddexp
    framework: torch
    spelling: torch.logaddexp
    verdict: nonfinite
    derivative: hvp
    trigger: negative cotangent, negative value
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: logaddexp(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [-8.0]}
        y: {dtype: float16, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [-1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [-1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [inf]}
        y: {dtype: float16, shape: [1], data: [-3.337860107421875e-05]}
  - id: 413afb95
    reason: XLA on CPU swallows a NaN. https://github.com/tensorflow/tensorflow/issues/116992
    op: maximum
    framework: tensorflow
    spelling: tf.maximum
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: maximum(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.0]}
  - id: 6506b413
    reason: XLA on CPU swallows a NaN. https://github.com/tensorflow/tensorflow/issues/116992
    op: minimum
    framework: tensorflow
    spelling: tf.minimum
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: minimum(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.0]}
  - id: 48a836f9
    reason: A Python scalar is rounded to float32 in the static modes.
    op: multiply
    framework: paddle
    spelling: operator
    verdict: wrong
    derivative: forward
    trigger: scalar that float32 cannot hold
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong, vjp wrong]
    case:
      program: params * 1.3
      dtype: float64
      args:
        params: {dtype: float64, shape: [1], data: [2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [2.5999999046325684]}
  - id: e759999f
    reason: Under vmap, the jvp of a rank-0 tensor times a Python scalar is float64.
    op: multiply
    framework: torch
    spelling: operator
    verdict: wrong
    derivative: jvp
    trigger: Python scalar, rank 0
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32]
    symptoms: [jvp wrong]
    case:
      program: x * 2.0
      dtype: float16
      args:
        x: {dtype: float16, shape: [], data: 2.0}
      tangent:
        x: {dtype: float16, shape: [], data: 1.0}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        out: {dtype: float64, shape: [], data: 2.0}
  - id: 004cbf0e
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: power
    framework: tensorflow
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, negative value
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
        y: {dtype: float16, shape: [1], data: [-500.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
  - id: 480cf8be
    reason: The second derivative at a base of 0 is NaN, where it is 0.
    op: power
    framework: tensorflow
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: zero
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [3.2]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.cc, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
        y: {dtype: float64, shape: [1], data: [0.0]}
  - id: ccd1baa9
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: power
    framework: tensorflow
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float16]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.10000000149011612]}
        y: {dtype: float32, shape: [1], data: [9.999999562023526e+24]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
        y: {dtype: float32, shape: [1], data: [1.0]}
  - id: 7550ac44
    reason: For an exponent of 0 the gradient at 0 is 0 times infinity.
    op: power
    framework: tensorflow
    spelling: operator
    verdict: nonfinite
    derivative: vjp
    trigger: Python scalar, zero
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: power(x, 0.0)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [nan]}
  - id: 5a09d9b7
    reason: At an exponent of 0 the mixed second derivative is dropped.
    op: power
    framework: torch
    spelling: operator
    verdict: wrong
    derivative: hvp
    trigger: zero
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: power(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.5]}
        y: {dtype: float64, shape: [1], data: [0.4804530139182014]}
  - id: '83329237'
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: power
    framework: torch
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.vmap, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float16, float64]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
        y: {dtype: float32, shape: [1], data: [3.200000047683716]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [3341.0]}
        y: {dtype: float32, shape: [1], data: [1.0]}
  - id: a6ef5b98
    reason: The second derivative at a base of 0 is NaN, where it is 0.
    op: power
    framework: torch
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: zero
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [3.2]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
        y: {dtype: float64, shape: [1], data: [nan]}
  - id: 0e4f669f
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: remainder
    framework: paddle
    spelling: operator
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, negative value, tiny magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: remainder(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
        y: {dtype: float32, shape: [1], data: [-1.0000000150474662e+29]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: bbb98a13
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: remainder
    framework: tensorflow
    spelling: operator
    verdict: wrong
    derivative: vjp
    trigger: negative value, tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [jvp wrong, vjp wrong]
    case:
      program: remainder(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-1.199999978106707e-38]}
        y: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 6526619f
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: remainder
    framework: torch
    spelling: operator
    verdict: wrong
    derivative: forward
    trigger: large magnitude
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: remainder(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 9.999999933815813e+36]}
        y: {dtype: float32, shape: [2], data: [4.0, 0.1602104753255844]}
  - id: 9497d1cd
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: remainder
    framework: torch
    spelling: operator
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, tiny magnitude
    targets: [torch.inductor, torch.vmap, torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64, bfloat16, float32]
    symptoms: [forward nonfinite]
    case:
      program: remainder(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [4], data: [2.0, 2.5, 3.0, 10.0]}
        y: {dtype: float64, shape: [4], data: [4.0, 4.5, 5.0, 2.2250738585072014e-308]}
  - id: 23dac370
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: remainder
    framework: torch
    spelling: operator
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, negative value, tiny magnitude
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: remainder(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
        y: {dtype: float32, shape: [1], data: [-1.0000000150474662e+29]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 284a9ae6
    reason: In float16, a power of the denominator underflows in the second derivative.
    op: xdivy
    framework: tensorflow
    spelling: tf.math.xdivy
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp wrong]
    case:
      program: xdivy(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0200042724609375]}
        y: {dtype: float16, shape: [1], data: [0.024993896484375]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [0.2403564453125]}
      tangent:
        x: {dtype: float16, shape: [1], data: [0.755859375]}
        y: {dtype: float16, shape: [1], data: [0.697265625]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [-268.25]}
        y: {dtype: float16, shape: [1], data: [111.0]}
  - id: dc235acc
    reason: In float16, a power of the denominator underflows in the second derivative.
    op: xdivy
    framework: tensorflow
    spelling: tf.math.xdivy
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, bfloat16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: xdivy(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0200042724609375]}
        y: {dtype: float16, shape: [1], data: [0.0200042724609375]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [-2500.0]}
        y: {dtype: float16, shape: [1], data: [inf]}
  - id: 723f82bb
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: xdivy
    framework: tensorflow
    spelling: tf.math.xdivy
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: xdivy(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.2250738585072014e-308]}
        y: {dtype: float64, shape: [1], data: [1e-293]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 8cd14ec2
    reason: The derivative along x is masked to 0 where x is 0.
    op: xdivy
    framework: tensorflow
    spelling: tf.math.xdivy
    verdict: wrong
    derivative: vjp
    trigger: zero
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong, jvp wrong, vjp wrong]
    case:
      program: xdivy(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [0.0]}
  - id: 78eb9308
    reason: The derivative along x is masked to 0 where x is 0.
    op: xlog1py
    framework: tensorflow
    spelling: tf.math.xlog1py
    verdict: wrong
    derivative: hvp
    trigger: zero
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: xlog1py(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [0.3333333333333333]}
  - id: 50cd5ed9
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: xlogy
    framework: tensorflow
    spelling: tf.math.xlogy
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: xlogy(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.000000046701102e-34]}
        y: {dtype: float32, shape: [1], data: [9.999999682655225e-20]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
        y: {dtype: float32, shape: [1], data: [1.0]}
  - id: f82c92cf
    reason: The derivative along x is masked to 0 where x is 0.
    op: xlogy
    framework: tensorflow
    spelling: tf.math.xlogy
    verdict: wrong
    derivative: hvp
    trigger: zero
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: xlogy(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [0.5]}
  - id: 39a1384d
    reason: A second backward pass on the legacy IR crashes the process.
    op: boolean_mask
    framework: paddle
    spelling: x[mask]
    verdict: crash
    derivative: hvp
    trigger: rank 2 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: boolean_mask(x, mask)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[2.0]]}
        mask: {dtype: bool, shape: [1], data: [true]}
      cotangent:
        out: {dtype: float32, shape: [1, 1], data: [[1.0]]}
      tangent:
        x: {dtype: float32, shape: [1, 1], data: [[1.0]]}
  - id: ab5d78c9
    reason: A second backward pass on the legacy IR crashes the process.
    op: boolean_mask
    framework: paddle
    spelling: x[mask]
    verdict: crash
    derivative: jvp
    trigger: rank 2 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: boolean_mask(x, mask)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[2.0]]}
        mask: {dtype: bool, shape: [1], data: [true]}
      tangent:
        x: {dtype: float32, shape: [1, 1], data: [[1.0]]}
  - id: 4ccd8123
    reason: Under XLA the gradient fails on a reshape to the dynamic size.
    op: boolean_mask
    framework: tensorflow
    spelling: tf.boolean_mask
    verdict: error
    derivative: vjp
    trigger: any input
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Input to reshape is a tensor with values but']
    case:
      program: boolean_mask(x, mask)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        mask: {dtype: bool, shape: [1], data: [false]}
      cotangent:
        out: {dtype: bfloat16, shape: [0], data: []}
  - id: 3a0f11c6
    reason: With an unknown number of rows, the Python wrapper refuses its own default padding index.
    op: embedding
    framework: paddle
    spelling: paddle.nn.functional.embedding
    verdict: error
    derivative: forward
    trigger: rank 2 or more, unknown shapes
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: ValueError padding_idx must be within']
    case:
      program: embedding(indices, weight)
      dtype: float16
      args:
        weight: {dtype: float16, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int64, shape: [1], data: [0]}
      options: [unknown shapes]
  - id: 25c21d23
    reason: A second backward pass on the legacy IR crashes the process.
    op: gather_nd
    framework: paddle
    spelling: paddle.gather_nd
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: gather_nd(x, indices)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: '19814776'
    reason: A second backward pass on the legacy IR crashes the process.
    op: gather_nd
    framework: paddle
    spelling: paddle.gather_nd
    verdict: crash
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: gather_nd(x, indices)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 4fb8c74d
    reason: ForwardAccumulator raises on the gradient's IndexedSlices.
    op: gather_nd
    framework: tensorflow
    spelling: tf.gather_nd
    verdict: error
    derivative: jvp
    trigger: rank 2 or more
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: AttributeError object has no attribute']
    case:
      program: gather_nd(x, indices)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1, 1], data: [[0]]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 01ea79dd
    reason: The gradient raises for indices of rank 1.
    op: gather_nd
    framework: tensorflow
    spelling: tf.gather_nd
    verdict: error
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Dimensions must match dimensions', 'vjp error: InvalidArgumentError Dimensions must match dimensions name']
    case:
      program: gather_nd(x, indices)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 6ec62a92
    reason: The gradient raises for indices of rank 1.
    op: gather_nd
    framework: tensorflow
    spelling: tf.gather_nd
    verdict: error
    derivative: vjp
    trigger: any input
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Shape must be at least rank but is rank', 'vjp error: InvalidArgumentError Updates shape must have rank at least one Found', 'vjp error: ValueError Shape must be at least rank but is rank']
    case:
      program: gather_nd(x, indices)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
  - id: b35a5a78
    reason: A second backward pass on the legacy IR crashes the process.
    op: masked_fill
    framework: paddle
    spelling: paddle.masked_fill
    verdict: crash
    derivative: jvp
    trigger: rank 0
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: masked_fill(value, mask, value)
      dtype: float64
      args:
        mask: {dtype: bool, shape: [], data: false}
        value: {dtype: float64, shape: [], data: 2.0}
      tangent:
        value: {dtype: float64, shape: [], data: 1.0}
  - id: 687033c9
    reason: The gradient of a rank-0 value is zero, or has the mask's shape.
    op: masked_fill
    framework: paddle
    spelling: paddle.masked_fill
    verdict: wrong
    derivative: vjp
    trigger: rank 0
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: masked_fill(value, mask, value)
      dtype: float32
      args:
        mask: {dtype: bool, shape: [], data: true}
        value: {dtype: float32, shape: [], data: 2.0}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        value: {dtype: float32, shape: [], data: 0.0}
  - id: 6b2a8517
    reason: The gradient of a rank-0 value is zero, or has the mask's shape.
    op: masked_fill
    framework: paddle
    spelling: paddle.masked_fill
    verdict: wrong
    derivative: vjp
    trigger: rank 0, unequal shapes
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: masked_fill(x, mask, value)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        mask: {dtype: bool, shape: [1], data: [false]}
        value: {dtype: float32, shape: [], data: 3.0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [1.0]}
        value: {dtype: float32, shape: [1], data: [0.0]}
  - id: 35cd086e
    reason: The legacy IR gives no derivative, and no error.
    op: scatter_add
    framework: paddle
    spelling: paddle.index_add
    verdict: missing
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [jvp missing]
    case:
      program: scatter_add(updates, indices, updates)
      dtype: float64
      args:
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        updates: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out:
  - id: 6bc32d84
    reason: The legacy IR gives no derivative, and no error.
    op: scatter_add
    framework: paddle
    spelling: paddle.put_along_axis
    verdict: missing
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp missing]
    case:
      program: scatter_add(updates, indices, updates)
      dtype: float64
      args:
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        updates: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out:
  - id: c79103c8
    reason: With no indices it raises a broadcast error.
    op: scatter_add
    framework: paddle
    spelling: paddle.scatter_nd_add
    verdict: error
    derivative: forward
    trigger: empty tensor, unequal shapes
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['forward error: ValueError Broadcast dimension mismatch Operands could not be broadcast together']
    case:
      program: scatter_add(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 3.0]}
        indices: {dtype: int64, shape: [0], data: []}
        updates: {dtype: float32, shape: [0], data: []}
  - id: c0727c69
    reason: A NaN in the input is swallowed.
    op: scatter_max
    framework: paddle
    spelling: paddle.put_along_axis
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: scatter_max(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.0]}
  - id: cd8db6fc
    reason: The process aborts with a corrupt heap, though not every time.
    op: scatter_max
    framework: paddle
    spelling: paddle.put_along_axis
    verdict: crash
    derivative: vjp
    trigger: NaN, duplicate indices, int32 indices, negative cotangent, negative value, rank 2 or more, unequal shapes
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp crash]
    flaky: true
    case:
      program: scatter_max(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 5], data: [[-0.46952199935913086, nan, nan, nan, 1.62424898147583], [-2.2746999263763428, -0.9057059288024902, -1.8686352968215942, 1.0080645084381104, -0.12635411322116852]]}
        indices: {dtype: int32, shape: [6], data: [1, 0, 0, 1, 0, 0]}
        updates: {dtype: float32, shape: [6, 5], data: [[-1.9535914659500122, nan, 0.8593409061431885, -1.8357417583465576, nan], [nan, 2.7486467361450195, 0.7562602758407593, nan, nan], [nan, -0.02227918989956379, 0.8756312727928162, -0.8051619529724121, 1.7364606857299805], [nan, -1.131993055343628, 0.3894058167934418, -1.441495656967163, -1.2379473447799683], [-2.326845407485962, -1.3973658084869385, -2.5101213455200195, nan, 0.8391749858856201], [-0.2548384368419647, -0.9155715107917786, -0.7825920581817627, 2.7332956790924072, -1.8467040061950684]]}
      cotangent:
        out: {dtype: float32, shape: [2, 5], data: [[0.8631542921066284, -0.9202826619148254, -1.730554223060608, -1.492303729057312, 0.6314618587493896], [1.7797082662582397, -1.748119592666626, 1.1465466022491455, 0.6124077439308167, 1.6771512031555176]]}
  - id: 3c0eb378
    reason: A NaN in the input is swallowed.
    op: scatter_max
    framework: tensorflow
    spelling: tf.tensor_scatter_nd_max
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: scatter_max(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.0]}
  - id: 658522d2
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
    op: scatter_max
    framework: torch
    spelling: torch.scatter_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: arithmetic before, scalar that float32 cannot hold
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_max(updates + 0.7, indices, updates)
      dtype: bfloat16
      args:
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: bfloat16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        updates: {dtype: bfloat16, shape: [1], data: [nan]}
  - id: 0d4ee902
    reason: A NaN in the input is swallowed.
    op: scatter_min
    framework: paddle
    spelling: paddle.put_along_axis
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: scatter_min(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.0]}
  - id: b156e9a5
    reason: A NaN corrupts the heap in backward, and the process aborts, though not every time.
    op: scatter_min
    framework: paddle
    spelling: paddle.put_along_axis
    verdict: crash
    derivative: hvp
    trigger: NaN, duplicate indices, negative cotangent, negative value, non-contiguous input, rank 3 or more, unequal shapes
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp crash]
    flaky: true
    case:
      program: scatter_min(x, indices, updates)
      dtype: float64
      args:
        x: {dtype: float64, shape: [4, 5, 1], data: [[[0.9824388081483879], [-2.2239856807338265], [nan], [0.36031212165443893], [2.749165116412028]], [[1.5359150455848756], [nan], [nan], [-1.5981357311766327], [nan]], [[0.9985028201864745], [-2.1537529861668108], [nan], [1.086633380359764], [1.042330680207046]], [[2.284616690324045], [nan], [2.54222375109448], [2.278717445553198], [2.5009071959937392]]]}
        indices: {dtype: int64, shape: [6], data: [0, 3, 3, 3, 3, 0]}
        updates: {dtype: float64, shape: [6, 5, 1], data: [[[1.4723333630928908], [nan], [1.7812354681128992], [2.211064507827837], [-2.4022675106457916]], [[-0.5667852921536993], [-2.7575004880829823], [2.1960646858256814], [-2.2414943644284016], [0.13876161987990177]], [[0.6007968238303132], [0.05505567326739813], [-1.0291284163531345], [-0.6546507464818543], [nan]], [[-2.1518694737843416], [-0.9877080620554177], [1.821535204605568], [-0.04804134646501357], [0.06758403182730977]], [[nan], [nan], [1.6982833151957628], [0.48103498467677985], [nan]], [[nan], [nan], [nan], [1.7264972562229106], [-2.2449317378769744]]]}
      cotangent:
        out: {dtype: float64, shape: [4, 5, 1], data: [[[-0.690422106681513], [1.7906781040819828], [-1.8235664490339507], [0.7770276113075547], [0.9256636568142422]], [[-1.447599136886887], [1.9919073138343135], [0.7079575482371303], [-1.6329338434325984], [1.8031838449569921]], [[-1.0564099688929511], [-1.0782163771841318], [1.5632592032105306], [-1.681948013349703], [-1.4492447136064484]], [[1.2707653829596017], [-1.7516572553488068], [-1.6658392998111076], [-1.6094139525421807], [-0.6930696263010878]]]}
      tangent:
        x: {dtype: float64, shape: [4, 5, 1], data: [[[-1.7123253709404909], [-0.9220545122643884], [-1.8771817022612707], [-1.8788977436221481], [-1.8576148111877684]], [[1.5322796724416827], [-1.2393424853342934], [1.681202234296658], [-1.961686912913608], [1.6228654624591066]], [[-1.8722801269402376], [-1.4651814817597064], [-1.8774051692624227], [-1.0829721986120493], [-1.752707112601227]], [[0.9786503815637064], [-1.5184108990923209], [0.5612608051087993], [-1.4126797123798793], [1.3156549324153581]]]}
        updates: {dtype: float64, shape: [6, 5, 1], data: [[[-1.6573872725411305], [1.5224084846340085], [-1.285889467583878], [-1.2485604675137667], [1.5367077359366474]], [[1.1944958347487846], [1.8934775887812667], [0.8781059117267451], [-1.8958691500292817], [1.9526390412486037]], [[1.5202245229399711], [0.7270066341394865], [0.8391795423668453], [0.5740014295830538], [-0.8036419037558531]], [[0.560897330006707], [-1.0530360702577721], [1.3923229395594188], [-1.660125575362031], [-0.7144767182893763]], [[-1.1339323815154105], [-1.3155710169042116], [1.943430115984191], [-1.7831561283004433], [0.6549901457884757]], [[0.7954410711792419], [0.8701072027764898], [1.647319706361682], [0.6763774251368115], [1.6851268505943557]]]}
      options: [non-contiguous input]
  - id: a6f271c0
    reason: A NaN corrupts the heap in backward, and the process aborts, though not every time.
    op: scatter_min
    framework: paddle
    spelling: paddle.put_along_axis
    verdict: crash
    derivative: vjp
    trigger: NaN, arithmetic after, arithmetic before, duplicate indices, int32 indices, negative cotangent, negative value, rank 3 or more, scalar that float32 cannot hold, tiny magnitude, unequal shapes
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp crash]
    flaky: true
    case:
      program: scatter_min(x * 1.3 + 0.7, indices, updates) * 0.5 + 1.0
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 5, 4], data: [[[nan, nan, nan, nan], [-1.175089716911316, -0.345061331987381, 0.8273398876190186, 0.9252442121505737], [1.6513006687164307, 2.745443344116211, nan, -1.5264008045196533], [1.2716020345687866, 1.9673130512237549, 0.964007556438446, nan], [-0.8183901906013489, 0.5321769714355469, 0.15442344546318054, -0.006480356212705374]], [[1.2681812047958374, nan, -1.9271982908248901, -2.515780210494995], [1.9080809354782104, -1.7129333019256592, nan, 0.8947505354881287], [nan, -1.2263902425765991, -0.6593484878540039, nan], [2.6411123275756836, 0.18929676711559296, 2.3596384525299072, nan], [-1.842340111732483, 1.9983960390090942, -0.1412842571735382, 2.5627431869506836]]]}
        indices: {dtype: int32, shape: [3], data: [1, 1, 1]}
        updates: {dtype: float32, shape: [3, 5, 4], data: [[[2.1562163829803467, -2.7626852989196777, -1.2723675966262817, -2.253202199935913], [2.097322940826416, -2.3641045093536377, -0.9428901076316833, -2.0937395095825195], [2.0914034843444824, -2.651218891143799, 2.919081449508667, 0.7581026554107666], [2.701961040496826, 1.50603449344635, 1.2712048292160034, -1.4010039567947388], [2.1035232543945312, 0.14172124862670898, 1.578362226486206, 1.7888880968093872]], [[1.4519723653793335, 1.6179258823394775, -2.965069532394409, -1.9056063890457153], [-1.4431413412094116, -1.847099781036377, 2.0374696254730225, 1.067430853843689], [1.5360356569290161, 1.0320500135421753, 1.9258382320404053, -0.2585296630859375], [2.143014907836914, 0.08838219195604324, -1.0355242490768433, 1.8932063579559326], [-1.376622200012207, -0.7374142408370972, 1.7472131252288818, -2.8599042892456055]], [[-0.9071613550186157, 2.931060552597046, -1.665333867073059, 0.4262606203556061], [-2.3838775157928467, 1.7722363471984863, 2.762564182281494, 2.613546848297119], [0.09986643493175507, 2.9855575561523438, 0.7650895118713379, -2.941652774810791], [0.34996098279953003, -1.528372883796692, 1.1346533298492432, 2.7833030223846436], [-2.5227904319763184, 2.348651885986328, -1.5360363721847534, -2.1729514598846436]]]}
      cotangent:
        out: {dtype: float32, shape: [2, 5, 4], data: [[[-0.000339586433256045, -9618.0263671875, 0.4696994721889496, 59.775367736816406], [-0.09652070701122284, -6476.19873046875, 0.2745828628540039, 0.005792425479739904], [0.0008006009738892317, -0.005432669073343277, -26.711463928222656, 9.604691149434075e-05], [0.001757351914420724, 0.2289147973060608, 0.032764654606580734, -4123.85205078125], [-21.18305778503418, 0.8621771335601807, -0.017636971548199654, -0.580658495426178]], [[-1.6089563369750977, -0.008515405468642712, -0.36944496631622314, 0.7613844871520996], [-0.00012067813804605976, 3568.701904296875, -0.0012571918778121471, -7.969306945800781], [0.00023243477335199714, 506.6602478027344, -18.168718338012695, 50.20094299316406], [474.45526123046875, -5943.267578125, -0.09752456843852997, -0.0007883957587182522], [0.16549502313137054, -0.08856965601444244, 0.11992267519235611, -35.1988525390625]]]}
  - id: 7954dd39
    reason: A NaN in the input is swallowed.
    op: scatter_min
    framework: tensorflow
    spelling: tf.tensor_scatter_nd_min
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: scatter_min(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.0]}
  - id: f67574df
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
    op: scatter_min
    framework: torch
    spelling: torch.scatter_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: arithmetic before, scalar that float32 cannot hold
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_min(x * 1.3, indices, updates)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: bfloat16, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [1], data: [nan]}
        updates: {dtype: bfloat16, shape: [1], data: [nan]}
  - id: 3a7f5731
    reason: The second derivative is dropped without an error.
    op: scatter_mul
    framework: paddle
    spelling: paddle.put_along_axis
    verdict: missing
    derivative: hvp
    trigger: any input
    targets: [paddle.eager, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp missing]
    case:
      program: scatter_mul(updates, indices, updates)
      dtype: float64
      args:
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        updates: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        updates:
  - id: 7d52e049
    reason: The gradient divides the product by each factor, which is NaN at a zero.
    op: scatter_mul
    framework: paddle
    spelling: paddle.put_along_axis
    verdict: nonfinite
    derivative: vjp
    trigger: zero
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(updates, indices, updates)
      dtype: float32
      args:
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float32, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        updates: {dtype: float32, shape: [1], data: [nan]}
  - id: 3a6117c7
    reason: Forward mode drops the tangent, without an error.
    op: scatter_mul
    framework: torch
    spelling: torch.scatter_reduce
    verdict: missing
    derivative: jvp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp missing]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float64, shape: [1], data: [3.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        updates: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out:
  - id: 9f39cf9d
    reason: Forward mode drops the tangent, without an error.
    op: scatter_mul
    framework: torch
    spelling: torch.scatter_reduce
    verdict: wrong
    derivative: jvp
    trigger: empty tensor, rank 2 or more, unequal shapes
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp wrong]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int64, shape: [0], data: []}
        updates: {dtype: float32, shape: [0, 1], data: []}
      tangent:
        x: {dtype: float32, shape: [1, 1], data: [[1.0]]}
        updates: {dtype: float32, shape: [0, 1], data: []}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        out: {dtype: float32, shape: [1, 1], data: [[0.0]]}
  - id: e59530dd
    reason: Forward mode drops the tangent, without an error.
    op: scatter_mul
    framework: torch
    spelling: torch.scatter_reduce
    verdict: wrong
    derivative: jvp
    trigger: any input
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp wrong]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float64, shape: [1], data: [3.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        updates: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [0.0]}
  - id: ff6614b2
    reason: Forward mode drops the tangent, without an error.
    op: scatter_mul
    framework: torch
    spelling: torch.scatter_reduce
    verdict: missing
    derivative: jvp
    trigger: empty tensor, rank 2 or more, unequal shapes
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp missing]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[2.0]]}
        indices: {dtype: int64, shape: [0], data: []}
        updates: {dtype: float32, shape: [0, 1], data: []}
      tangent:
        x: {dtype: float32, shape: [1, 1], data: [[1.0]]}
        updates: {dtype: float32, shape: [0, 1], data: []}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out:
  - id: 8052482b
    reason: With no indices it raises a broadcast error.
    op: scatter_nd
    framework: paddle
    spelling: paddle.scatter_nd
    verdict: error
    derivative: forward
    trigger: empty tensor, rank 3 or more
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['forward error: ValueError Broadcast dimension mismatch Operands could not be broadcast together']
    case:
      program: scatter_nd(indices, updates, (2, 5, 3))
      dtype: float32
      args:
        indices: {dtype: int64, shape: [0, 1], data: []}
        updates: {dtype: float32, shape: [0, 5, 3], data: []}
  - id: '10540699'
    reason: A NaN in the input is swallowed.
    op: segment_max
    framework: paddle
    spelling: paddle.geometric.segment_max
    verdict: wrong
    derivative: forward
    trigger: NaN, duplicate indices
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: segment_max(x, ids, num_segments=1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [nan, 2.0]}
        ids: {dtype: int64, shape: [2], data: [0, 0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [2.0]}
  - id: 9f250002
    reason: Each of several ties gets the whole gradient.
    op: segment_max
    framework: paddle
    spelling: paddle.geometric.segment_max
    verdict: wrong
    derivative: vjp
    trigger: duplicate indices, tie
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: segment_max(x, ids, num_segments=1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 2.0]}
        ids: {dtype: int64, shape: [2], data: [0, 0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: 007b28a1
    reason: The jvp of an empty segment is NaN.
    op: segment_max
    framework: tensorflow
    spelling: tf.math.segment_max
    verdict: nonfinite
    derivative: jvp
    trigger: any input
    targets: [tensorflow.eager, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp nonfinite]
    case:
      program: segment_max(x, ids, num_segments=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        ids: {dtype: int64, shape: [1], data: [1]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [2], data: [nan, 1.0]}
  - id: 7162c418
    reason: The search starts from the largest finite value, which an infinite input cannot pass.
    op: segment_max
    framework: tensorflow
    spelling: tf.math.unsorted_segment_max
    verdict: wrong
    derivative: forward
    trigger: duplicate indices, infinity, negative value
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: segment_max(x, ids, num_segments=4)
      dtype: float32
      args:
        x: {dtype: float32, shape: [4], data: [2.0, 3.0, 4.0, -inf]}
        ids: {dtype: int64, shape: [4], data: [1, 1, 1, 3]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [4], data: [0.0, 4.0, 0.0, -3.4028234663852886e+38]}
  - id: 87ae6c9a
    reason: A NaN in the input is swallowed.
    op: segment_max
    framework: tensorflow
    spelling: tf.math.unsorted_segment_max
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: segment_max(x, ids, num_segments=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [nan]}
        ids: {dtype: int64, shape: [1], data: [1]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float64, shape: [2], data: [0.0, -1.7976931348623157e+308]}
  - id: 9a8ca35d
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: segment_max
    framework: tensorflow
    spelling: tf.math.unsorted_segment_max
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value, rank 2 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: segment_max(x, ids, num_segments=3)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 3], data: [[-inf, 2.0, 3.0]]}
        ids: {dtype: int64, shape: [1], data: [2]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [3, 3], data: [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [-1.7976931348623157e+308, 2.0, 3.0]]}
  - id: d0d02c04
    reason: With a negative cotangent, each of several ties gets the whole gradient.
    op: segment_max
    framework: torch
    spelling: torch.segment_reduce
    verdict: wrong
    derivative: vjp
    trigger: duplicate indices, negative cotangent, tie
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: segment_max(x, ids, num_segments=1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 2.0]}
        ids: {dtype: int64, shape: [2], data: [0, 0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [-1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [2], data: [-1.0, -1.0]}
  - id: '97e90307'
    reason: A NaN in the input is swallowed.
    op: segment_min
    framework: paddle
    spelling: paddle.geometric.segment_min
    verdict: wrong
    derivative: forward
    trigger: NaN, duplicate indices
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: segment_min(x, ids, num_segments=4)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [nan, 2.0]}
        ids: {dtype: int64, shape: [2], data: [3, 3]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [4], data: [0.0, 0.0, 0.0, 2.0]}
  - id: b70813b7
    reason: Each of several ties gets the whole gradient.
    op: segment_min
    framework: paddle
    spelling: paddle.geometric.segment_min
    verdict: wrong
    derivative: vjp
    trigger: duplicate indices, tie
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: segment_min(x, ids, num_segments=4)
      dtype: float32
      args:
        x: {dtype: float32, shape: [3], data: [2.0, 2.0, 2.0]}
        ids: {dtype: int64, shape: [3], data: [2, 2, 3]}
      cotangent:
        out: {dtype: float32, shape: [4], data: [1.0, 1.0, 1.0, 1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [3], data: [1.0, 1.0, 1.0]}
  - id: 57cdc1b9
    reason: The jvp of an empty segment is NaN.
    op: segment_min
    framework: tensorflow
    spelling: tf.math.segment_min
    verdict: nonfinite
    derivative: jvp
    trigger: any input
    targets: [tensorflow.eager, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp nonfinite]
    case:
      program: segment_min(x, ids, num_segments=4)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        ids: {dtype: int64, shape: [1], data: [3]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [4], data: [nan, nan, nan, 1.0]}
  - id: 1a8e6ea0
    reason: A NaN in the input is swallowed.
    op: segment_min
    framework: tensorflow
    spelling: tf.math.unsorted_segment_min
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: segment_min(x, ids, num_segments=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [nan]}
        ids: {dtype: int64, shape: [1], data: [1]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float64, shape: [2], data: [0.0, 1.7976931348623157e+308]}
  - id: 3f0761e0
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: segment_min
    framework: tensorflow
    spelling: tf.math.unsorted_segment_min
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: segment_min(x, ids, num_segments=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [inf]}
        ids: {dtype: int64, shape: [1], data: [1]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [2], data: [0.0, 1.7976931348623157e+308]}
  - id: e459604c
    reason: A NaN in the input is swallowed.
    op: segment_min
    framework: tensorflow
    spelling: tf.math.unsorted_segment_min
    verdict: wrong
    derivative: forward
    trigger: NaN, duplicate indices
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: segment_min(x, ids, num_segments=4)
      dtype: float32
      args:
        x: {dtype: float32, shape: [7], data: [nan, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]}
        ids: {dtype: int64, shape: [7], data: [0, 1, 1, 1, 1, 2, 3]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float32, shape: [4], data: [3.4028234663852886e+38, 2.0, 6.0, 7.0]}
  - id: 9e3190e1
    reason: With a negative cotangent, each of several ties gets the whole gradient.
    op: segment_min
    framework: torch
    spelling: torch.segment_reduce
    verdict: wrong
    derivative: vjp
    trigger: duplicate indices, negative cotangent, tie
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: segment_min(x, ids, num_segments=1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [2.0, 2.0]}
        ids: {dtype: int64, shape: [2], data: [0, 0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [-1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [2], data: [-1.0, -1.0]}
  - id: 7e95d691
    reason: The gradient divides by each factor, so its own derivative is wrong at or near a zero.
    op: segment_prod
    framework: tensorflow
    spelling: tf.math.segment_prod
    verdict: wrong
    derivative: hvp
    trigger: duplicate indices, tie, zero
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: segment_prod(x, ids, num_segments=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [0.0, 0.0]}
        ids: {dtype: int64, shape: [2], data: [1, 1]}
      cotangent:
        out: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [2], data: [0.0, 0.0]}
  - id: b41dabf6
    reason: The gradient divides by each factor, so its own derivative is wrong at or near a zero.
    op: segment_prod
    framework: tensorflow
    spelling: tf.math.unsorted_segment_prod
    verdict: nonfinite
    derivative: hvp
    trigger: zero
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: segment_prod(x, ids, num_segments=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
        ids: {dtype: int64, shape: [1], data: [1]}
      cotangent:
        out: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
  - id: 052ee87a
    reason: Under XLA, the gradient of an empty slice with a negative step has the wrong shape.
    op: slice
    framework: tensorflow
    spelling: x[a:b:c]
    verdict: wrong
    derivative: vjp
    trigger: negative step, negative stop, step given, stop given
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: slice(x, stop=-1, step=-2)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [0], data: []}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        x: {dtype: float32, shape: [2], data: [0.0, 0.0]}
  - id: 9804600d
    reason: A second backward pass on the legacy IR crashes the process.
    op: take
    framework: paddle
    spelling: x[i]
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: take(x, indices, axis=0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: d0728340
    reason: A second backward pass on the legacy IR crashes the process.
    op: take
    framework: paddle
    spelling: x[i]
    verdict: crash
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: take(x, indices, axis=0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: d82e00da
    reason: The C++ gradient does not normalise a negative axis.
    op: take
    framework: tensorflow
    spelling: tf.experimental.numpy.take
    verdict: error
    derivative: vjp
    trigger: negative axis
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Expected in but got', 'vjp error: RuntimeError Invalid value in tensor used for shape']
    case:
      program: take(x, indices, axis=-1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 84dab87e
    reason: A second backward pass on the legacy IR crashes the process.
    op: take_along_axis
    framework: paddle
    spelling: paddle.take_along_axis
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: take_along_axis(x, indices)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: a50fe1e5
    reason: A second backward pass on the legacy IR crashes the process.
    op: take_along_axis
    framework: paddle
    spelling: paddle.take_along_axis
    verdict: crash
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: take_along_axis(x, indices)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 0c6ddf18
    reason: The C++ gradient mixes int32 and int64 shapes.
    op: take_along_axis
    framework: tensorflow
    spelling: tf.experimental.numpy.take_along_axis
    verdict: error
    derivative: vjp
    trigger: any input
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'hvp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: take_along_axis(x, indices)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: d0081698
    reason: At a singular matrix the derivative is zero, NaN or wrong, where the cofactors are not.
    op: det
    framework: paddle
    spelling: paddle.linalg.det
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, singular matrix
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: det(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[4.0, 2.0], [6.0, 3.0]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [2, 2], data: [[0.0, 0.0], [0.0, 0.0]]}
  - id: 871062a3
    reason: At a singular matrix the derivative is zero, NaN or wrong, where the cofactors are not.
    op: det
    framework: tensorflow
    spelling: tf.linalg.det
    verdict: wrong
    derivative: hvp
    trigger: rank 2 or more, singular matrix, tie, ±1
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: det(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [3, 3], data: [[1.0, 2.0, 3.0], [1.0, 2.0, 3.0], [2.0, 4.0, 6.0]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      tangent:
        x: {dtype: float32, shape: [3, 3], data: [[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [3, 3], data: [[1.5999995470046997, -0.7999997735023499, 0.0], [-1.5999995470046997, 0.7999997735023499, 0.0], [0.0, 0.0, 0.0]]}
  - id: dab5a32b
    reason: At a singular matrix the derivative is zero, NaN or wrong, where the cofactors are not.
    op: det
    framework: torch
    spelling: torch.linalg.det
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more, singular matrix, tie
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: det(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [3, 3], data: [[2.0, 2.0, 2.0], [2.0, 2.0, 2.0], [2.0, 2.0, 2.0]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      tangent:
        x: {dtype: float32, shape: [3, 3], data: [[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [3, 3], data: [[nan, nan, nan], [nan, nan, nan], [nan, nan, nan]]}
  - id: 2ce3ef87
    reason: At a singular matrix the derivative is zero, where the cofactors are not. https://github.com/pytorch/pytorch/issues/104675
    op: det
    framework: torch
    spelling: torch.linalg.det
    verdict: wrong
    derivative: jvp
    trigger: rank 2 or more, singular matrix
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp wrong]
    case:
      program: det(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[4.0, 2.0], [6.0, 3.0]]}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        out: {dtype: float32, shape: [], data: -0.0}
  - id: a9dd1951
    reason: At a singular matrix the derivative is zero, where the cofactors are not. https://github.com/pytorch/pytorch/issues/104675
    op: det
    framework: torch
    spelling: torch.linalg.det
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, singular matrix
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: det(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[4.0, 2.0], [6.0, 3.0]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [2, 2], data: [[0.0, 0.0], [0.0, 0.0]]}
  - id: 0099c8e4
    reason: In a batch, the gradient's diagonal is mixed up between the matrices.
    op: eigvalsh
    framework: paddle
    spelling: paddle.linalg.eigvalsh
    verdict: wrong
    derivative: vjp
    trigger: rank 3 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: eigvalsh(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2, 2], data: [[[3.0, 2.0], [2.5, 3.5]], [[5.0, 4.0], [4.5, 5.5]]]}
      cotangent:
        out: {dtype: float64, shape: [2, 2], data: [[1.0, 2.0], [3.0, 4.0]]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [2, 2, 2], data: [[[1.444784236962577, 0.49694186733680945], [0.49694186733680945, 3.555215763037424]], [[1.4706389890242644, 0.49913718658749795], [0.49913718658749795, 3.529361010975734]]]}
  - id: 9b9859e1
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: eigvalsh
    framework: tensorflow
    spelling: tf.linalg.eigvalsh
    verdict: wrong
    derivative: hvp
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: eigvalsh(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[1.4300920779141203e-34, 2.908966253032404e-34], [6.968509590892028e-35, 2.90997529554644e-34]]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 2.0]}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 2.0], [3.0, 4.0]]}
  - id: 7204d004
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: inv
    framework: tensorflow
    spelling: tf.linalg.inv
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float16, float64]
    symptoms: [forward nonfinite]
    case:
      program: inv(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[4.999999889098154e+21, 5.000000100204387e+20], [4.0000000801635094e+21, 2.999999989753888e+21]]}
  - id: 7d68d0ca
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: inv
    framework: tensorflow
    spelling: tf.linalg.inv
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64, float16, float32]
    symptoms: [forward wrong]
    case:
      program: inv(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[1e-267, 2.5e-266], [1e-266, 9.7e-267]]}
  - id: 3a1db8f6
    reason: The jvp of a dot product has shape [1] for a scalar.
    op: matmul
    framework: paddle
    spelling: operator
    verdict: wrong
    derivative: jvp
    trigger: any input
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp wrong]
    case:
      program: matmul(y, y)
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        y: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [4.0]}
  - id: 58940d1d
    reason: The C++ gradient picks an op that has no float16 kernel.
    op: matmul
    framework: tensorflow
    spelling: operator
    verdict: error
    derivative: vjp
    trigger: rank 3 or more
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: ['vjp error: InvalidArgumentError No OpKernel was registered to support Op used by']
    case:
      program: matmul(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1, 1], data: [[[2.0]]]}
        y: {dtype: float16, shape: [1, 1, 1], data: [[[3.0]]]}
      cotangent:
        out: {dtype: float16, shape: [1, 1, 1], data: [[[1.0]]]}
  - id: 5118b26c
    reason: The Padé approximant is used beyond its range, and loses half the digits.
    op: matrix_exp
    framework: jax
    spelling: jax.scipy.linalg.expm
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, singular matrix, tie
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: matrix_exp(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[6.0, 6.0], [4.0, 4.0]]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [2, 2], data: [[13216.279768247396, 13215.279768247394], [8810.186512164932, 8811.18651216493]]}
  - id: d35405d1
    reason: The Padé approximant is used beyond its range, and loses half the digits.
    op: matrix_exp
    framework: paddle
    spelling: paddle.linalg.matrix_exp
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, singular matrix, tie
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: matrix_exp(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[6.0, 6.0], [4.0, 4.0]]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        out: {dtype: float64, shape: [2, 2], data: [[13216.279768247552, 13215.279768247554], [8810.186512165037, 8811.186512165037]]}
  - id: c7345790
    reason: Its own in-place update makes backward raise.
    op: matrix_exp
    framework: paddle
    spelling: paddle.linalg.matrix_exp
    verdict: error
    derivative: vjp
    trigger: rank 2 or more
    targets: [paddle.eager, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor used in gradient computation has been modified by', 'vjp error: ValueError The variable should exist']
    case:
      program: matrix_exp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[4.0, 2.0], [3.0, 6.0]]}
      cotangent:
        out: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: 76fe6192
    reason: The Padé approximant is used beyond its range, and loses half the digits.
    op: matrix_exp
    framework: tensorflow
    spelling: tf.linalg.expm
    verdict: wrong
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: matrix_exp(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[79.0]]}
  - id: 4e89b1f2
    reason: The second derivative of a v1 loop is dropped, without an error.
    op: matrix_exp
    framework: tensorflow
    spelling: tf.linalg.expm
    verdict: wrong
    derivative: hvp
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp wrong]
    case:
      program: matrix_exp(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[23.0]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1], data: [[1.0]]}
      tangent:
        x: {dtype: float64, shape: [1, 1], data: [[1.0]]}
  - id: 119cf0fd
    reason: The Padé approximant is used beyond its range, and loses half the digits.
    op: matrix_exp
    framework: tensorflow
    spelling: tf.linalg.expm
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp wrong, hvp wrong]
    case:
      program: matrix_exp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[6.0]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1], data: [[1.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.v1, device: cpu}
      observed:
        x: {dtype: float32, shape: [1, 1], data: [[403.712890625]]}
  - id: 3dac44ea
    reason: Its squaring loop has no bound, which XLA needs for the gradient.
    op: matrix_exp
    framework: tensorflow
    spelling: tf.linalg.expm
    verdict: error
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError XLA compilation requires a fixed tensor list size Set', 'jvp error: InvalidArgumentError XLA compilation requires a fixed tensor list size Set']
    case:
      program: matrix_exp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[2.0]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1], data: [[1.0]]}
  - id: 07c200a0
    reason: In half precision it gives garbage, and no error.
    op: matrix_exp
    framework: torch
    spelling: torch.linalg.matrix_exp
    verdict: nonfinite
    derivative: forward
    trigger: rank 2 or more
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [forward nonfinite]
    case:
      program: matrix_exp(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2], data: [[4.0, 2.0], [3.0, 5.0]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float16, shape: [2, 2], data: [[inf, -inf], [-inf, inf]]}
  - id: ae9446cd
    reason: In half precision it gives garbage, and no error.
    op: matrix_exp
    framework: torch
    spelling: torch.linalg.matrix_exp
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [forward wrong]
    case:
      program: matrix_exp(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2], data: [[0.0689697265625, 0.5], [0.75, 0.06500244140625]]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        out: {dtype: float16, shape: [2, 2], data: [[-21056.0, 36.0], [53.96875, -21056.0]]}
  - id: 359d0c57
    reason: In half precision it gives garbage, and no error.
    op: matrix_exp
    framework: torch
    spelling: torch.linalg.matrix_exp
    verdict: nonfinite
    derivative: vjp
    trigger: rank 2 or more
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: matrix_exp(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1], data: [[2.0]]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1], data: [[1.0]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [1, 1], data: [[-inf]]}
  - id: c84843d9
    reason: In half precision it gives garbage, and no error.
    op: matrix_exp
    framework: torch
    spelling: torch.linalg.matrix_exp
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, singular matrix, zero
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp nonfinite, jvp wrong, vjp wrong]
    case:
      program: matrix_exp(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1], data: [[0.0]]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1], data: [[1.0]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [1, 1], data: [[0.80078125]]}
  - id: e7742835
    reason: In half precision it gives garbage, and no error.
    op: matrix_exp
    framework: torch
    spelling: torch.linalg.matrix_exp
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp wrong, jvp wrong, vjp nonfinite]
    case:
      program: matrix_exp(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1], data: [[1.001853349630685e-28]]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1], data: [[1.0]]}
  - id: 2d50c3d0
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    op: matrix_norm
    framework: jax
    spelling: jnp.linalg.matrix_norm
    verdict: nonfinite
    derivative: vjp
    trigger: rank 2 or more, singular matrix, zero
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: matrix_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[0.0]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float32, shape: [1, 1], data: [[nan]]}
  - id: 5a45a743
    reason: An epsilon of 1e-12 in the gradient outweighs a tiny norm.
    op: matrix_norm
    framework: paddle
    spelling: paddle.linalg.matrix_norm
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong, vjp nonfinite]
    case:
      program: matrix_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[9.99999983775159e-18]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
  - id: b39b116d
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: matrix_norm
    framework: paddle
    spelling: paddle.linalg.matrix_norm
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, ord given, rank 2 or more
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp nonfinite]
    case:
      program: matrix_norm(x, ord='nuc')
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[1e+179]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
  - id: d1ca6f5c
    reason: tf.norm computes its axes in a way that XLA cannot compile.
    op: matrix_norm
    framework: tensorflow
    spelling: tf.norm
    verdict: error
    derivative: forward
    trigger: ord given, rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['forward error: InvalidArgumentError Input to node with op ListDiff must be a']
    case:
      program: matrix_norm(x, ord=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[2.0]]}
  - id: 2b7f1a70
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: matrix_norm
    framework: torch
    spelling: torch.linalg.matrix_norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: matrix_norm(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 2], data: [[4.911445609625168e+20, 1.5034096420073285e+21]]}
  - id: 5d44d805
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: matrix_norm
    framework: torch
    spelling: torch.linalg.matrix_norm
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong, jvp wrong, hvp nonfinite, hvp wrong]
    case:
      program: matrix_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2], data: [[9.999999887266023e-27, 1.0000000195414814e-25]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
  - id: 8107f0b2
    reason: The second derivative raises for an empty operand.
    op: outer
    framework: paddle
    spelling: paddle.outer
    verdict: error
    derivative: hvp
    trigger: empty tensor, unequal shapes
    targets: [paddle.eager, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['hvp error: ValueError The in ReshapeOp is invalid The input tensor X', 'hvp error: ValueError The type of data we are trying to retrieve']
    case:
      program: outer(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [0], data: []}
      cotangent:
        out: {dtype: float64, shape: [1, 0], data: [[]]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [0], data: []}
  - id: 7cf083e0
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: pinv
    framework: paddle
    spelling: paddle.linalg.pinv
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: pinv(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[1.0000000200408773e+20]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1], data: [[1.0]]}
  - id: 41ba3897
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: pinv
    framework: tensorflow
    spelling: tf.linalg.pinv
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: pinv(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2], data: [[5.000000136226006e-28, 6.999999901826916e-28]]}
  - id: 787e39e4
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: pinv
    framework: tensorflow
    spelling: tf.linalg.pinv
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: pinv(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2], data: [[3.000000060122632e+20, 2.0000000400817547e+20]]}
  - id: 6a477bf8
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: pinv
    framework: tensorflow
    spelling: tf.linalg.pinv
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite, jvp nonfinite, vjp nonfinite]
    case:
      program: pinv(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[3.000000060122632e+20, 1.5999999968810317e+20], [3.199999993762063e+20, 3.3999999274014946e+20]]}
      cotangent:
        out: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: cb0411b2
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: pinv
    framework: tensorflow
    spelling: tf.linalg.pinv
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: [hvp wrong, vjp wrong]
    case:
      program: pinv(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2], data: [[2.3e-72, 2.2e-72]]}
      cotangent:
        out: {dtype: float64, shape: [2, 1], data: [[1.0], [1.0]]}
  - id: 3bda9de2
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: qr
    framework: paddle
    spelling: paddle.linalg.qr
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: [forward nonfinite]
    case:
      program: qr(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 1], data: [[1e+220], [1e+220]]}
  - id: bb352f97
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: slogdet
    framework: jax
    spelling: jnp.linalg.slogdet
    verdict: nonfinite
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite]
    case:
      program: slogdet(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[8e-291, 8e-292], [3e-291, 4e-291]]}
  - id: 37bcb1be
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: slogdet
    framework: paddle
    spelling: paddle.linalg.slogdet
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: slogdet(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[2.9211945873031823e+19, 2.0047631244532803e+20], [1.938382001086304e+20, 2.9110423566392754e+19]]}
  - id: 41e2ec1b
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: slogdet
    framework: paddle
    spelling: paddle.linalg.slogdet
    verdict: nonfinite
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: slogdet(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[4.3207854503422093e-32, 2.3038801777881964e-32], [4.268064234834242e-32, 4.2286748885061257e-32]]}
  - id: a398319b
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: slogdet
    framework: paddle
    spelling: paddle.linalg.slogdet
    verdict: nonfinite
    derivative: forward
    trigger: rank 3 or more, tiny magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite]
    case:
      program: slogdet(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2, 2], data: [[[7.82433242817206e-291, 8.497322377457295e-292], [3.376307989802432e-291, 4.442435605650902e-291]], [[2.1253989481647513e-291, 3.235752745755315e-291], [5.511448595265376e-291, 3.1791427890331e-291]]]}
  - id: e110cc17
    reason: The static modes infer the wrong shape for the result.
    op: slogdet
    framework: paddle
    spelling: paddle.linalg.slogdet
    verdict: error
    derivative: vjp
    trigger: rank 2 or more
    targets: [paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: ValueError The fed Variable should have dimensions shape but received', 'vjp error: ValueError The shape of paddle Size should be the same']
    case:
      program: slogdet(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[4.0, 2.0], [3.0, 5.0]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
  - id: 2b73e654
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: slogdet
    framework: tensorflow
    spelling: tf.linalg.slogdet
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: slogdet(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[4.3207854503422093e-32, 2.3038801777881964e-32], [4.268064234834242e-32, 4.2286748885061257e-32]]}
  - id: '99e33955'
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: slogdet
    framework: tensorflow
    spelling: tf.linalg.slogdet
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float16, float64]
    symptoms: [forward nonfinite]
    case:
      program: slogdet(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[2.9211945873031823e+19, 2.0047631244532803e+20], [1.938382001086304e+20, 2.9110423566392754e+19]]}
  - id: 598e63e1
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: slogdet
    framework: tensorflow
    spelling: tf.linalg.slogdet
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: slogdet(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[2.9211945873031823e+19, 2.0047631244532803e+20], [1.938382001086304e+20, 2.9110423566392754e+19]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: 1a379cf6
    reason: On the legacy IR the Python wrapper itself fails.
    op: solve
    framework: paddle
    spelling: paddle.linalg.solve
    verdict: error
    derivative: forward
    trigger: rank 2 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['forward error: UnboundLocalError cannot access local variable where it is not associated']
    case:
      program: solve(a, b)
      dtype: float32
      args:
        a: {dtype: float32, shape: [1, 1], data: [[2.0]]}
        b: {dtype: float32, shape: [1, 1], data: [[3.0]]}
  - id: ffb37481
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: svdvals
    framework: tensorflow
    spelling: tf.linalg.svd
    verdict: wrong
    derivative: hvp
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: svdvals(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[1.5366861561005862e-08, 9.697576786038553e-08], [1.540839278391104e-08, 5.2711932596594124e-08]]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: 7d56ee98
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: svdvals
    framework: tensorflow
    spelling: tf.linalg.svd
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: svdvals(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2], data: [[9.99999993922529e-09, 1.0000000116860974e-07]]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 2ef90294
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: svdvals
    framework: torch
    spelling: torch.linalg.svdvals
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more, tiny magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: [hvp nonfinite]
    case:
      program: svdvals(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[2e-176, 3e-177], [5e-177, 7e-177]]}
      cotangent:
        out: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: 6f5fa775
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: svdvals
    framework: torch
    spelling: torch.linalg.svdvals
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, rank 2 or more
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: [hvp nonfinite]
    case:
      program: svdvals(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[6e+299, 3e+300], [2e+300, 8e+299]]}
      cotangent:
        out: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: c85254f4
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: binary_cross_entropy_with_logits
    framework: paddle
    spelling: paddle.nn.functional.binary_cross_entropy_with_logits
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: binary_cross_entropy_with_logits(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1], data: [inf]}
        target: {dtype: float32, shape: [1], data: [0.10000000149011612]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [nan]}
  - id: 148bd3c1
    reason: At a logit of 0 the gradient is off by 1.
    op: binary_cross_entropy_with_logits
    framework: paddle
    spelling: paddle.nn.functional.binary_cross_entropy_with_logits
    verdict: wrong
    derivative: vjp
    trigger: zero
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: binary_cross_entropy_with_logits(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1], data: [0.0]}
        target: {dtype: float32, shape: [1], data: [0.10000000149011612]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        logits: {dtype: float32, shape: [1], data: [-0.6000000238418579]}
        target:
  - id: 5cd4e636
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: binary_cross_entropy_with_logits
    framework: paddle
    spelling: paddle.nn.functional.binary_cross_entropy_with_logits
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: binary_cross_entropy_with_logits(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1], data: [2.0]}
        target: {dtype: float32, shape: [1], data: [0.10000000149011612]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        logits: {dtype: float32, shape: [1], data: [0.7807970643043518]}
        target: {dtype: float32, shape: [1], data: [0.0]}
  - id: 8f215599
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: binary_cross_entropy_with_logits
    framework: paddle
    spelling: paddle.nn.functional.binary_cross_entropy_with_logits
    verdict: missing
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp missing]
    case:
      program: binary_cross_entropy_with_logits(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1], data: [2.0]}
        target: {dtype: float32, shape: [1], data: [0.10000000149011612]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        logits: {dtype: float32, shape: [1], data: [0.7807970643043518]}
        target:
  - id: 7cd6ad54
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: binary_cross_entropy_with_logits
    framework: tensorflow
    spelling: tf.nn.sigmoid_cross_entropy_with_logits
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: binary_cross_entropy_with_logits(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1], data: [inf]}
        target: {dtype: float32, shape: [1], data: [0.10000000149011612]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [nan]}
  - id: 20e57ff9
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: binary_cross_entropy_with_logits
    framework: torch
    spelling: torch.nn.functional.binary_cross_entropy_with_logits
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: binary_cross_entropy_with_logits(logits, target)
      dtype: float64
      args:
        logits: {dtype: float64, shape: [1], data: [-inf]}
        target: {dtype: float64, shape: [1], data: [0.1]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [nan]}
  - id: e9b0113f
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: binary_cross_entropy_with_logits
    framework: torch
    spelling: torch.nn.functional.binary_cross_entropy_with_logits
    verdict: wrong
    derivative: forward
    trigger: large magnitude, negative value, tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: binary_cross_entropy_with_logits(logits, target)
      dtype: float64
      args:
        logits: {dtype: float64, shape: [1], data: [-1e+77]}
        target: {dtype: float64, shape: [1], data: [1e-15]}
  - id: 5a10ba83
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: cosine_similarity
    framework: paddle
    spelling: paddle.nn.functional.cosine_similarity
    verdict: wrong
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [forward wrong, forward nonfinite]
    case:
      program: cosine_similarity(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [1.0000000253776429e+26]}
  - id: b387b172
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: cosine_similarity
    framework: torch
    spelling: torch.nn.functional.cosine_similarity
    verdict: wrong
    derivative: forward
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: cosine_similarity(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 3.0]}
        y: {dtype: float32, shape: [2], data: [1.0000000200408773e+20, 1.0000000200408773e+21]}
  - id: 02c08a20
    reason: Log-probabilities are clipped at -64.
    op: cross_entropy
    framework: paddle
    spelling: paddle.nn.functional.cross_entropy
    verdict: wrong
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: cross_entropy(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1, 2], data: [[88.0, 3.0]]}
        target: {dtype: float32, shape: [1, 2], data: [[0.375, 0.625]]}
  - id: a088a377
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: cross_entropy
    framework: paddle
    spelling: paddle.nn.functional.cross_entropy
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: cross_entropy(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1, 2], data: [[2.0, 3.0]]}
        target: {dtype: float32, shape: [1, 2], data: [[0.6875, 0.3125]]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        logits: {dtype: float32, shape: [1, 2], data: [[-0.4185585677623749, 0.41855859756469727]]}
        target: {dtype: float32, shape: [1, 2], data: [[0.0, 0.0]]}
  - id: cab8b79b
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: cross_entropy
    framework: paddle
    spelling: paddle.nn.functional.cross_entropy
    verdict: missing
    derivative: vjp
    trigger: rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp missing]
    case:
      program: cross_entropy(logits, target)
      dtype: float64
      args:
        logits: {dtype: float64, shape: [1, 2], data: [[2.0, 3.0]]}
        target: {dtype: float64, shape: [1, 2], data: [[0.2, 0.8]]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        logits: {dtype: float64, shape: [1, 2], data: [[0.06894142136999515, -0.06894142136999515]]}
        target:
  - id: e6fbf94c
    reason: The C++ gradient has a float32 constant.
    op: cross_entropy
    framework: tensorflow
    spelling: tf.nn.softmax_cross_entropy_with_logits
    verdict: error
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr DT_DOUBLE vs DT_FLOAT while building']
    case:
      program: cross_entropy(logits, target)
      dtype: float64
      args:
        logits: {dtype: float64, shape: [1, 2], data: [[2.0, 3.0]]}
        target: {dtype: float64, shape: [1, 2], data: [[0.2, 0.8]]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 6c454224
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: kl_divergence
    framework: paddle
    spelling: paddle.nn.functional.kl_div
    verdict: missing
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp missing]
    case:
      program: kl_divergence(x, target)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        target: {dtype: float32, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [-3.0]}
        target:
  - id: b70e6ff0
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: kl_divergence
    framework: paddle
    spelling: paddle.nn.functional.kl_div
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: kl_divergence(x, target)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        target: {dtype: float32, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [-3.0]}
        target: {dtype: float32, shape: [1], data: [0.0]}
  - id: 14b4aa64
    reason: Log-probabilities are clipped at -64.
    op: sparse_cross_entropy
    framework: paddle
    spelling: paddle.nn.functional.cross_entropy
    verdict: wrong
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: sparse_cross_entropy(logits, labels)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1, 2], data: [[2.0, 88.0]]}
        labels: {dtype: int64, shape: [1], data: [0]}
  - id: 0b1b3c76
    reason: A second backward pass on the legacy IR crashes the process.
    op: adaptive_avg_pool
    framework: paddle
    spelling: paddle.nn.functional.adaptive_avg_pool2d
    verdict: crash
    derivative: jvp
    trigger: rank 3 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: adaptive_avg_pool(x, (2, 2))
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      tangent:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: 534e2c72
    reason: A constant is rounded to float32 inside a float64 op.
    op: adaptive_avg_pool
    framework: paddle
    spelling: paddle.nn.functional.adaptive_avg_pool2d
    verdict: wrong
    derivative: vjp
    trigger: rank 3 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: adaptive_avg_pool(x, (1, 3))
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 7], data: [[[[2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 1, 3], data: [[[[1.0, 1.0, 1.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1, 1, 1, 7], data: [[[[0.3333333432674408, 0.3333333432674408, 0.6666666865348816, 0.3333333432674408, 0.6666666865348816, 0.3333333432674408, 0.3333333432674408]]]]}
  - id: 9a38cfbe
    reason: The softmax is computed in float32 inside a float64 op.
    op: attention
    framework: jax
    spelling: jax.nn.dot_product_attention
    verdict: wrong
    derivative: forward
    trigger: rank 3 or more
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: attention(query, key, value)
      dtype: float64
      args:
        query: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[2.0], [3.0]]]]}
        key: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[4.0], [5.0]]]]}
        value: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[6.0], [7.0]]]]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[6.880796670913696], [6.952574178576469]]]]}
  - id: 237a0f49
    reason: The softmax is computed in float32 inside a float64 op.
    op: attention
    framework: jax
    spelling: jax.nn.dot_product_attention
    verdict: wrong
    derivative: vjp
    trigger: rank 3 or more
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [jvp wrong, vjp wrong]
    case:
      program: attention(query, key, value)
      dtype: float64
      args:
        query: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[2.0], [3.0]]]]}
        key: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[2.1255682057867555], [2.1255660802206755]]]]}
        value: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[6.0], [7.0]]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[1.0], [1.0]]]]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        query: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[-5.31391520008917e-07], [-5.31391520008917e-07]]]]}
        key: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[-1.25], [1.25]]]]}
        value: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[1.0000027418136597], [0.9999972581863403]]]]}
  - id: aad55a29
    reason: The causal mask is a finite number, which large scores outweigh.
    op: attention
    framework: paddle
    spelling: paddle.nn.functional.scaled_dot_product_attention
    verdict: wrong
    derivative: forward
    trigger: is_causal given, large magnitude, rank 3 or more
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: attention(query, key, value, is_causal=True)
      dtype: float32
      args:
        query: {dtype: float32, shape: [1, 1, 2, 1], data: [[[[2.0], [3.0]]]]}
        key: {dtype: float32, shape: [1, 1, 2, 1], data: [[[[1000000000.0], [10000000000.0]]]]}
        value: {dtype: float32, shape: [1, 1, 2, 1], data: [[[[6.0], [7.0]]]]}
  - id: df3aec3f
    reason: On the legacy IR the Python wrapper itself fails.
    op: attention
    framework: paddle
    spelling: paddle.nn.functional.scaled_dot_product_attention
    verdict: error
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: AttributeError object has no attribute']
    case:
      program: attention(query, key, value)
      dtype: float64
      args:
        query: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        key: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
        value: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
  - id: c7874f28
    reason: A constant is rounded to float32 inside a float64 op.
    op: avg_pool
    framework: paddle
    spelling: paddle.nn.functional.avg_pool2d
    verdict: wrong
    derivative: vjp
    trigger: ceil_mode given, rank 3 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: avg_pool(x, 3, 2, ceil_mode=True)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 3, 4], data: [[[[2.0, 2.5, 3.0, 3.5], [4.0, 4.5, 5.0, 5.5], [6.0, 6.5, 7.0, 7.5]]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 1, 2], data: [[[[1.0, 1.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [1, 1, 3, 4], data: [[[[0.1111111119389534, 0.1111111119389534, 0.2777777835726738, 0.1666666716337204], [0.1111111119389534, 0.1111111119389534, 0.2777777835726738, 0.1666666716337204], [0.1111111119389534, 0.1111111119389534, 0.2777777835726738, 0.1666666716337204]]]]}
  - id: 0d33af18
    reason: The second backward pass raises on a null tensor.
    op: batch_norm
    framework: paddle
    spelling: paddle.nn.functional.batch_norm
    verdict: error
    derivative: hvp
    trigger: rank 2 or more, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['hvp error: ValueError Required tensor shall not be nullptr but received nullptr']
    case:
      program: batch_norm(x, weight, bias)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[2.0, 2.5], [3.0, 3.5]]}
        weight: {dtype: float32, shape: [2], data: [4.0, 4.5]}
        bias: {dtype: float32, shape: [2], data: [5.0, 6.0]}
      cotangent:
        out: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
        weight: {dtype: float32, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: 7be625a4
    reason: The second backward pass raises on a null tensor.
    op: batch_norm
    framework: paddle
    spelling: paddle.nn.functional.batch_norm
    verdict: error
    derivative: jvp
    trigger: rank 2 or more, unequal shapes
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['jvp error: ValueError Required tensor shall not be nullptr but received nullptr']
    case:
      program: batch_norm(x, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[2.0, 2.5], [3.0, 3.5]]}
        weight: {dtype: float64, shape: [2], data: [4.0, 4.5]}
        bias: {dtype: float64, shape: [2], data: [5.0, 6.0]}
      tangent:
        x: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
        weight: {dtype: float64, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float64, shape: [2], data: [1.0, 1.0]}
  - id: 10268bc6
    reason: In float64, epsilon is rounded to float32.
    op: batch_norm
    framework: paddle
    spelling: paddle.nn.functional.batch_norm
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[2.0, 2.5], [3.0, 3.5]]}
        weight: {dtype: float64, shape: [2], data: [4.0, 4.5]}
        bias: {dtype: float64, shape: [2], data: [5.0, 6.0]}
      cotangent:
        out: {dtype: float64, shape: [2, 2], data: [[1.0, 2.0], [3.0, 4.0]]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [2, 2], data: [[-0.00031998079287850345, -0.00035997839198731717], [0.00031998079287850345, 0.00035997839198731717]]}
        weight: {dtype: float64, shape: [2], data: [1.9999600012009702, 1.9999600012009704]}
        bias: {dtype: float64, shape: [2], data: [4.0, 6.0]}
  - id: 1a260169
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: batch_norm
    framework: tensorflow
    spelling: tf.nn.batch_normalization
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [vjp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 2], data: [[[9999220736.0, 99857989632.0]]]}
        weight: {dtype: bfloat16, shape: [1], data: [8.021851454569264e+29]}
        bias: {dtype: bfloat16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1, 2], data: [[[1.0, 2.0]]]}
  - id: a53aea0f
    reason: In float16, a power of the inverse spread overflows for a constant channel.
    op: batch_norm
    framework: torch
    spelling: torch.nn.functional.batch_norm
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more, tie, unequal shapes
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2], data: [[2.0, 2.0], [2.0, 2.0]]}
        weight: {dtype: float16, shape: [2], data: [2.0, 2.0]}
        bias: {dtype: float16, shape: [2], data: [2.0, 2.0]}
      cotangent:
        out: {dtype: float16, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
      tangent:
        x: {dtype: float16, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
        weight: {dtype: float16, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float16, shape: [2], data: [1.0, 1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [2, 2], data: [[nan, nan], [nan, nan]]}
        weight: {dtype: float16, shape: [2], data: [nan, nan]}
        bias:
  - id: cd5e5b60
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: batch_norm
    framework: torch
    spelling: torch.nn.functional.batch_norm
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [vjp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 2], data: [[[9999220736.0, 99857989632.0]]]}
        weight: {dtype: bfloat16, shape: [1], data: [8.021851454569264e+29]}
        bias: {dtype: bfloat16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1, 2], data: [[[1.0, 1.0]]]}
  - id: e5189116
    reason: In bfloat16 the static modes give float32, zeros or no tensor.
    op: conv1d
    framework: paddle
    spelling: paddle.nn.functional.conv1d
    verdict: wrong
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: conv1d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1], data: [[[2.0]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1], data: [[[3.0]]]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 1], data: [[[0.0]]]}
  - id: 36c60477
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: conv1d
    framework: paddle
    spelling: paddle.nn.functional.conv1d
    verdict: error
    derivative: vjp
    trigger: rank 3 or more
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['vjp error: RuntimeError std exception']
    case:
      program: conv1d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1], data: [[[2.0]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1], data: [[[3.0]]]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1, 1], data: [[[1.0]]]}
  - id: 8f4f99d4
    reason: The C++ gradient ignores the dilation.
    op: conv1d
    framework: tensorflow
    spelling: tf.nn.conv1d
    verdict: error
    derivative: vjp
    trigger: dilation given, rank 3 or more, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Size of out_backprop doesn t match computed actual computed', 'vjp error: InvalidArgumentError Current CPU implementations do not yet support dilation rates']
    case:
      program: conv1d(x, weight, dilation=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 3], data: [[[2.0, 3.0, 4.0]]]}
        weight: {dtype: float64, shape: [1, 1, 2], data: [[[5.0, 6.0]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 1], data: [[[1.0]]]}
  - id: 6ccb6897
    reason: In bfloat16 the static modes give float32, zeros or no tensor.
    op: conv2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d
    verdict: wrong
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: conv2d(weight, weight)
      dtype: bfloat16
      args:
        weight: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
  - id: 63dcb334
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: conv2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d
    verdict: error
    derivative: vjp
    trigger: rank 3 or more
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['vjp error: RuntimeError std exception']
    case:
      program: conv2d(weight, weight)
      dtype: bfloat16
      args:
        weight: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: '55103211'
    reason: The derivative does not pass on explicit padding.
    op: conv2d
    framework: tensorflow
    spelling: tf.nn.conv2d
    verdict: error
    derivative: vjp
    trigger: padding given, rank 3 or more
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError explicit_paddings attribute must contain values but got']
    case:
      program: conv2d(x, weight, padding=1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        weight: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 3, 3], data: [[[[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]]]}
  - id: 45d34b91
    reason: A NaN or infinity spreads to the other channels.
    op: depthwise_conv2d
    framework: jax
    spelling: lax.conv_general_dilated
    verdict: nonfinite
    derivative: forward
    trigger: NaN, rank 3 or more, unequal shapes
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite]
    case:
      program: depthwise_conv2d(x, weight)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2, 1, 1], data: [[[[nan]], [[2.0]]]]}
        weight: {dtype: float64, shape: [2, 1, 1, 1], data: [[[[3.0]]], [[[4.0]]]]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 2, 1, 1], data: [[[[nan]], [[nan]]]]}
  - id: 60c09dae
    reason: A NaN or infinity spreads to the other channels.
    op: depthwise_conv2d
    framework: jax
    spelling: lax.conv_general_dilated
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 3 or more, tie, unequal shapes
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: depthwise_conv2d(x, weight)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 3, 1, 1], data: [[[[inf]], [[2.0]], [[inf]]]]}
        weight: {dtype: float64, shape: [3, 1, 1, 1], data: [[[[2.0]]], [[[2.0]]], [[[2.0]]]]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 3, 1, 1], data: [[[[nan]], [[nan]], [[nan]]]]}
  - id: af94ffc2
    reason: In bfloat16 the static modes give float32, zeros or no tensor.
    op: depthwise_conv2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d
    verdict: error
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: ValueError dst_tensor shall be defined']
    flaky: true
    case:
      program: depthwise_conv2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
  - id: dc643a85
    reason: In bfloat16 the static modes give float32, zeros or no tensor.
    op: depthwise_conv2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d
    verdict: wrong
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: depthwise_conv2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[6.0]]]]}
  - id: 04b94f67
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: depthwise_conv2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d
    verdict: error
    derivative: vjp
    trigger: rank 3 or more
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['vjp error: RuntimeError std exception']
    case:
      program: depthwise_conv2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: 0920479b
    reason: Under XLA, a NaN or infinity spreads to the other channels.
    op: depthwise_conv2d
    framework: tensorflow
    spelling: tf.nn.depthwise_conv2d
    verdict: nonfinite
    derivative: forward
    trigger: NaN, rank 3 or more, unequal shapes
    targets: [tensorflow.xla, tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64, bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: depthwise_conv2d(x, weight)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2, 1, 1], data: [[[[nan]], [[2.0]]]]}
        weight: {dtype: float64, shape: [2, 1, 1, 1], data: [[[[3.0]]], [[[4.0]]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 2, 1, 1], data: [[[[nan]], [[nan]]]]}
  - id: 2bf53f0c
    reason: Under XLA, a NaN or infinity spreads to the other channels.
    op: depthwise_conv2d
    framework: tensorflow
    spelling: tf.nn.depthwise_conv2d
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 3 or more, tie, unequal shapes
    targets: [tensorflow.xla, tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64, bfloat16]
    symptoms: [forward wrong, forward nonfinite]
    case:
      program: depthwise_conv2d(x, weight)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 3, 1, 1], data: [[[[inf]], [[2.0]], [[inf]]]]}
        weight: {dtype: float64, shape: [3, 1, 1, 1], data: [[[[2.0]]], [[[2.0]]], [[[2.0]]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 3, 1, 1], data: [[[[nan]], [[nan]], [[nan]]]]}
  - id: 8cbdcfa5
    reason: The gradient is wrong where a weight is zero.
    op: group_norm
    framework: paddle
    spelling: paddle.nn.functional.group_norm
    verdict: wrong
    derivative: vjp
    trigger: rank 3 or more, unequal shapes, zero
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2, 1], data: [[[2.0], [3.0]]]}
        weight: {dtype: float32, shape: [2], data: [0.0, 4.0]}
        bias: {dtype: float32, shape: [2], data: [5.0, 6.0]}
      cotangent:
        out: {dtype: float32, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1, 2, 1], data: [[[-3.999919891357422], [0.00016021408373489976]]]}
        weight: {dtype: float32, shape: [2], data: [0.0, 0.9999799728393555]}
        bias: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: '54890e04'
    reason: In half precision, the saved mean and inverse spread are too coarse for nearly equal inputs.
    op: group_norm
    framework: torch
    spelling: torch.nn.functional.group_norm
    verdict: nonfinite
    derivative: vjp
    trigger: rank 3 or more, tie, unequal shapes
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 2, 1], data: [[[2.0], [2.0]]]}
        weight: {dtype: float16, shape: [2], data: [2.0, 2.0]}
        bias: {dtype: float16, shape: [2], data: [2.0, 2.0]}
      cotangent:
        out: {dtype: float16, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        x: {dtype: float16, shape: [1, 2, 1], data: [[[nan], [nan]]]}
        weight: {dtype: float16, shape: [2], data: [0.0, 0.0]}
        bias: {dtype: float16, shape: [2], data: [1.0, 1.0]}
  - id: d163ed75
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: l2_normalize
    framework: paddle
    spelling: paddle.nn.functional.normalize
    verdict: wrong
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: l2_normalize(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999562023526e+24]}
  - id: bd6d1cd9
    reason: The gradient adds epsilon to the norm, though the value does not.
    op: l2_normalize
    framework: paddle
    spelling: paddle.nn.functional.normalize
    verdict: wrong
    derivative: vjp
    trigger: eps given
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: l2_normalize(x, eps=2.0)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [4.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [0.0833333283662796]}
  - id: 7859384e
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: l2_normalize
    framework: tensorflow
    spelling: tf.math.l2_normalize
    verdict: wrong
    derivative: forward
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: l2_normalize(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999562023526e+24]}
  - id: 6737b252
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: l2_normalize
    framework: tensorflow
    spelling: tf.math.l2_normalize
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: l2_normalize(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0010004043579101562]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 56c13666
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: l2_normalize
    framework: torch
    spelling: torch.nn.functional.normalize
    verdict: wrong
    derivative: forward
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: l2_normalize(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [1.8999999974889753e+25, 2.3000000030283465e+25]}
  - id: c65c4907
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: l2_normalize
    framework: torch
    spelling: torch.nn.functional.normalize
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: l2_normalize(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [9.999999887266023e-27, 1.0000000195414814e-25]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: 51f1f06f
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: layer_norm
    framework: torch
    spelling: torch.nn.functional.layer_norm
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 2 or more, unequal shapes
    targets: [torch.vmap, torch.eager, torch.aot_eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [jvp wrong, vjp nonfinite, hvp nonfinite, hvp wrong]
    case:
      program: layer_norm(x, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[7e+129]]}
        weight: {dtype: float64, shape: [1], data: [5e+283]}
        bias: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1, 1], data: [[1.0]]}
  - id: 70c283d0
    reason: The search starts from the lowest float32, also in float64.
    op: max_pool
    framework: paddle
    spelling: paddle.nn.functional.max_pool2d
    verdict: wrong
    derivative: forward
    trigger: large magnitude, negative value, rank 3 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: max_pool(x, 1, 1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[-1e+81]]]]}
  - id: 86a2ec74
    reason: A NaN in the input is swallowed.
    op: max_pool
    framework: paddle
    spelling: paddle.nn.functional.max_pool2d
    verdict: wrong
    derivative: forward
    trigger: NaN, rank 3 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64, bfloat16]
    symptoms: [forward wrong]
    case:
      program: max_pool(x, 2, 1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[nan, 2.0], [4.0, 3.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
  - id: 791b9a26
    reason: A NaN in the input is swallowed.
    op: max_pool
    framework: tensorflow
    spelling: tf.nn.max_pool2d
    verdict: wrong
    derivative: forward
    trigger: NaN, rank 3 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: max_pool(x, 1, 1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[nan]]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[-1.7976931348623157e+308]]]]}
  - id: ccb95e62
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: max_pool
    framework: tensorflow
    spelling: tf.nn.max_pool2d
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value, rank 3 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: max_pool(x, 1, 1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[-inf]]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[-1.7976931348623157e+308]]]]}
  - id: ffa16431
    reason: The derivative does not pass on explicit padding.
    op: max_pool
    framework: tensorflow
    spelling: tf.nn.max_pool2d
    verdict: error
    derivative: hvp
    trigger: padding given, rank 3 or more
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['hvp error: InvalidArgumentError Value for attr of is not in the list', 'hvp error: ValueError Attr of Op passed string not in']
    case:
      program: max_pool(x, 2, 1, padding=1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]]]]}
      tangent:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: 8f830d51
    reason: The derivative does not pass on explicit padding.
    op: max_pool
    framework: tensorflow
    spelling: tf.nn.max_pool2d
    verdict: error
    derivative: jvp
    trigger: padding given, rank 3 or more
    targets: [tensorflow.eager, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: ValueError Attr of Op passed string not in']
    case:
      program: max_pool(x, 2, 1, padding=1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      tangent:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: 242758a3
    reason: The derivative does not pass on explicit padding.
    op: max_pool
    framework: tensorflow
    spelling: tf.nn.max_pool2d
    verdict: error
    derivative: vjp
    trigger: padding given, rank 3 or more
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError explicit_paddings attribute must contain values but got']
    case:
      program: max_pool(x, 2, 1, padding=1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]]]]}
  - id: 36f15c88
    reason: A constant is rounded to float32 inside a float64 op.
    op: resize_bilinear
    framework: paddle
    spelling: paddle.nn.functional.interpolate
    verdict: wrong
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong, vjp wrong]
    case:
      program: resize_bilinear(x, (3, 7))
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 2], data: [[[[2.0, 3.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 1, 3, 7], data: [[[[2.0, 2.0, 2.214285731315613, 2.5, 2.7857143878936768, 3.0, 3.0], [2.0000000298023224, 2.0000000298023224, 2.2142857643110414, 2.500000037252903, 2.785714429404056, 3.0000000447034836, 3.0000000447034836], [2.0, 2.0, 2.214285731315613, 2.5, 2.7857143878936768, 3.0, 3.0]]]]}
  - id: db1d75ed
    reason: Forward mode drops the tangent, without an error.
    op: resize_bilinear
    framework: tensorflow
    spelling: resize_bilinear
    verdict: missing
    derivative: jvp
    trigger: rank 3 or more
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [jvp missing]
    case:
      program: resize_bilinear(x, (3, 7))
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      tangent:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out:
  - id: '87915457'
    reason: The gradient divides by each factor, so its own derivative is wrong at or near a zero.
    op: cumprod
    framework: tensorflow
    spelling: tf.math.cumprod
    verdict: wrong
    derivative: hvp
    trigger: tie, zero
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: cumprod(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [0.0, 0.0]}
      cotangent:
        out: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [2], data: [0.0, 0.0]}
  - id: 2a91410e
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: logcumsumexp
    framework: paddle
    spelling: paddle.logcumsumexp
    verdict: wrong
    derivative: forward
    trigger: infinity, tie
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: logcumsumexp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [inf, inf]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2], data: [inf, nan]}
  - id: 3fd1a538
    reason: A NaN in the input is swallowed.
    op: logcumsumexp
    framework: paddle
    spelling: paddle.logcumsumexp
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: logcumsumexp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, nan]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2], data: [2.0, 2.6931471824645996]}
  - id: c3b4ffd2
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: logcumsumexp
    framework: paddle
    spelling: paddle.logcumsumexp
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: logcumsumexp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [999999986991104.0, 3.0]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: 0c1164d9
    reason: A NaN in the input is swallowed.
    op: logcumsumexp
    framework: tensorflow
    spelling: tf.math.cumulative_logsumexp
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: logcumsumexp(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [-inf]}
  - id: a8c01aae
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: logcumsumexp
    framework: tensorflow
    spelling: tf.math.cumulative_logsumexp
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong, jvp wrong, hvp wrong]
    case:
      program: logcumsumexp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [999999986991104.0, 3.0]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: '46639e86'
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: logcumsumexp
    framework: torch
    spelling: torch.logcumsumexp
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong, hvp wrong, jvp wrong]
    case:
      program: logcumsumexp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [999999986991104.0, 3.0]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: b8e0e406
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: logsumexp
    framework: paddle
    spelling: paddle.logsumexp
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: logsumexp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [inf]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [], data: nan}
  - id: '90920895'
    reason: The gradient divides the product by each factor, which is NaN at a zero.
    op: reduce_prod
    framework: paddle
    spelling: paddle.prod
    verdict: nonfinite
    derivative: vjp
    trigger: zero
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: reduce_prod(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: 90ec80b7
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_prod
    framework: tensorflow
    spelling: tf.reduce_prod
    verdict: error
    derivative: jvp
    trigger: int64 tensor attribute
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_prod(x, axis=0)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
      options: [int64 tensor attribute]
  - id: 8c1451af
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: std
    framework: jax
    spelling: jnp.std
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: std(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [1.0000000200408773e+21, 3.0]}
  - id: a0818921
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    op: std
    framework: jax
    spelling: jnp.std
    verdict: nonfinite
    derivative: vjp
    trigger: any input
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: std(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: 56f5003a
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: std
    framework: paddle
    spelling: paddle.std
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: std(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [2.0, 6e+284]}
  - id: 874308ac
    reason: The second backward pass raises on a null tensor.
    op: std
    framework: paddle
    spelling: paddle.std
    verdict: error
    derivative: jvp
    trigger: any input
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['jvp error: RuntimeError The output DenseTensor DX can not be nullptr']
    case:
      program: std(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 24f40c13
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    op: std
    framework: paddle
    spelling: paddle.std
    verdict: nonfinite
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite, hvp nonfinite, jvp nonfinite]
    case:
      program: std(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: bff59cf9
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: std
    framework: tensorflow
    spelling: tf.math.reduce_std
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16, float16]
    symptoms: [forward nonfinite]
    case:
      program: std(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [2.0, 6e+284]}
  - id: 006bbfbd
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    op: std
    framework: tensorflow
    spelling: tf.math.reduce_std
    verdict: nonfinite
    derivative: vjp
    trigger: any input
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite, jvp nonfinite, hvp nonfinite]
    case:
      program: std(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: 2cb63903
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: std
    framework: torch
    spelling: torch.std
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: std(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [2.0, 6e+284]}
  - id: 5f0e7c27
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: std
    framework: torch
    spelling: torch.std
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite]
    case:
      program: std(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [0.0002899169921875, 0.0002999305725097656]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
  - id: 72af8967
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: trapezoid
    framework: jax
    spelling: jnp.trapezoid
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: trapezoid(y)
      dtype: bfloat16
      args:
        y: {dtype: bfloat16, shape: [2], data: [inf, 2.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [], data: nan}
  - id: 9e48ce1a
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: trapezoid
    framework: torch
    spelling: torch.trapezoid
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: trapezoid(y)
      dtype: float64
      args:
        y: {dtype: float64, shape: [2], data: [2.0, inf]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [], data: nan}
  - id: a9a1f85c
    reason: A NaN in the input is swallowed.
    op: variance
    framework: paddle
    spelling: paddle.var
    verdict: wrong
    derivative: forward
    trigger: NaN, rank 0
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: variance(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [], data: nan}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [], data: 0.0}
  - id: a7070d58
    reason: The second backward pass raises on a null tensor.
    op: variance
    framework: paddle
    spelling: paddle.var
    verdict: error
    derivative: jvp
    trigger: any input
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['jvp error: RuntimeError The output DenseTensor DX can not be nullptr']
    case:
      program: variance(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: b45f6add
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: vector_norm
    framework: jax
    spelling: jnp.linalg.vector_norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64, float32, bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: vector_norm(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [2.0, 1e+253]}
  - id: 8c5bb057
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    op: vector_norm
    framework: jax
    spelling: jnp.linalg.vector_norm
    verdict: nonfinite
    derivative: vjp
    trigger: zero
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp nonfinite, vjp nonfinite]
    case:
      program: vector_norm(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
  - id: 261803c5
    reason: A NaN in the input is swallowed.
    op: vector_norm
    framework: paddle
    spelling: paddle.linalg.vector_norm
    verdict: wrong
    derivative: forward
    trigger: NaN, ord given
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: vector_norm(x, ord=inf)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [nan, 2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [], data: 2.0}
  - id: '96432742'
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: vector_norm
    framework: paddle
    spelling: paddle.linalg.vector_norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: vector_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.0000000138484279e+24]}
  - id: 67f8aa0b
    reason: An epsilon of 1e-12 in the gradient outweighs a tiny norm.
    op: vector_norm
    framework: paddle
    spelling: paddle.linalg.vector_norm
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: vector_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.000000023742228e-33]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
  - id: '81538825'
    reason: Each of several ties gets the whole gradient.
    op: vector_norm
    framework: paddle
    spelling: paddle.linalg.vector_norm
    verdict: wrong
    derivative: vjp
    trigger: ord given, tie
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: vector_norm(x, ord=inf)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: 7e40173f
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: vector_norm
    framework: tensorflow
    spelling: tf.norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, ord given
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64, float16]
    symptoms: [forward nonfinite]
    case:
      program: vector_norm(x, ord=3)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+154]}
  - id: de7462f9
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: vector_norm
    framework: tensorflow
    spelling: tf.norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: vector_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.0000000138484279e+24]}
  - id: 710f2a72
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: vector_norm
    framework: tensorflow
    spelling: tf.norm
    verdict: nonfinite
    derivative: vjp
    trigger: ord given, tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite, vjp nonfinite]
    case:
      program: vector_norm(x, ord=3)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-132]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
  - id: 36d521b3
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: vector_norm
    framework: torch
    spelling: torch.linalg.vector_norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64, float32, bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: vector_norm(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [2.0, 1e+253]}
  - id: 58ca7bcc
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: vector_norm
    framework: torch
    spelling: torch.linalg.vector_norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, ord given
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite]
    case:
      program: vector_norm(x, ord=3)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [2.0, 1e+154]}
  - id: 4714c924
    reason: The legacy jvp raises IndexError where there is no gradient.
    op: diag
    framework: paddle
    spelling: paddle.diag
    verdict: error
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['jvp error: IndexError list index out of range']
    case:
      program: diag(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: adbfa32b
    reason: The legacy IR gives no derivative, and no error.
    op: diag
    framework: paddle
    spelling: paddle.diag
    verdict: missing
    derivative: vjp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [vjp missing]
    case:
      program: diag(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [1, 1], data: [[1.0]]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        x:
  - id: 17b7c424
    reason: A negative axis corrupts the heap on the legacy IR.
    op: repeat
    framework: paddle
    spelling: paddle.repeat_interleave
    verdict: crash
    derivative: forward
    trigger: negative axis
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward crash, vjp crash]
    case:
      program: repeat(x, 1, axis=-1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
  - id: 004f4f09
    reason: The derivative refuses the negative axes that forward takes.
    op: transpose
    framework: tensorflow
    spelling: tf.transpose
    verdict: error
    derivative: jvp
    trigger: negative axes
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: InvalidArgumentError is not between and']
    case:
      program: transpose(x, (-1,))
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 1b230822
    reason: The derivative refuses the negative axes that forward takes.
    op: transpose
    framework: tensorflow
    spelling: tf.transpose
    verdict: error
    derivative: vjp
    trigger: negative axes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError is not between and', 'vjp error: InvalidArgumentError is not between and name', 'hvp error: InvalidArgumentError is not between and name']
    case:
      program: transpose(x, (-1,))
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 25c04abc
    reason: Polygamma is wrong for negative arguments.
    op: digamma
    framework: jax
    spelling: jax.scipy.special.digamma
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64, float16]
    symptoms: [vjp wrong, jvp wrong, hvp wrong]
    case:
      program: digamma(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-35912.61328125]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 35d5b408
    reason: Polygamma is wrong for negative arguments.
    op: digamma
    framework: jax
    spelling: jax.scipy.special.digamma
    verdict: wrong
    derivative: vjp
    trigger: negative value
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [jvp wrong, vjp wrong]
    case:
      program: digamma(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-7.4]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [10.785149557728587]}
  - id: '594319e2'
    reason: Polygamma is wrong for negative arguments.
    op: digamma
    framework: paddle
    spelling: paddle.digamma
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp wrong]
    case:
      program: digamma(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-87.72283935546875]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 8f55c3c9
    reason: Polygamma takes a time in proportion to -x.
    op: digamma
    framework: paddle
    spelling: paddle.digamma
    verdict: timeout
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [paddle.eager, paddle.to_static, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp timeout]
    case:
      program: digamma(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-66775098231.50224]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 7e7e0392
    reason: Polygamma is wrong for negative arguments.
    op: digamma
    framework: tensorflow
    spelling: tf.math.digamma
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [hvp wrong, jvp wrong, vjp wrong]
    case:
      program: digamma(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-87.72283935546875]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: ee50e246
    reason: Polygamma takes a time in proportion to -x.
    op: digamma
    framework: tensorflow
    spelling: tf.math.digamma
    verdict: timeout
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp timeout, jvp timeout, vjp timeout]
    case:
      program: digamma(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-66775098231.50224]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: d70d27e5
    reason: Polygamma takes a time in proportion to -x.
    op: digamma
    framework: torch
    spelling: torch.digamma
    verdict: timeout
    derivative: hvp
    trigger: large magnitude, negative value
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp timeout]
    case:
      program: digamma(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-66775098231.50224]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 41a730e1
    reason: Polygamma is wrong for negative arguments.
    op: digamma
    framework: torch
    spelling: torch.digamma
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: digamma(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-868775760295594.1]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 513e8e72
    reason: In float64, a huge or infinite input gives NaN.
    op: erf
    framework: tensorflow
    spelling: tf.math.erf
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite]
    case:
      program: erf(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+293]}
  - id: 736514a5
    reason: In float64, a huge or infinite input gives NaN.
    op: erf
    framework: tensorflow
    spelling: tf.math.erf
    verdict: nonfinite
    derivative: forward
    trigger: infinity
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite]
    case:
      program: erf(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [inf]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [nan]}
  - id: 5caf9272
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i0
    framework: jax
    spelling: jax.scipy.special.i0
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float16]
    symptoms: [forward nonfinite]
    case:
      program: i0(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: 9d32e334
    reason: At 0 the derivative is 1, where the function is even and smooth. https://github.com/jax-ml/jax/issues/40628
    op: i0
    framework: jax
    spelling: jax.scipy.special.i0
    verdict: wrong
    derivative: jvp
    trigger: zero
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp wrong]
    case:
      program: i0(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: d0e84cec
    reason: At 0 the derivative is 1, where the function is even and smooth. https://github.com/jax-ml/jax/issues/40628
    op: i0
    framework: jax
    spelling: jax.scipy.special.i0
    verdict: wrong
    derivative: vjp
    trigger: zero
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: i0(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [1.0000001192092896]}
  - id: fe026c83
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i0
    framework: jax
    spelling: jnp.i0
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float16]
    symptoms: [forward nonfinite]
    case:
      program: i0(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: 7d218125
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i0
    framework: paddle
    spelling: paddle.i0
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [forward nonfinite]
    case:
      program: i0(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: 36a13d15
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i0
    framework: tensorflow
    spelling: tf.math.bessel_i0
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, bfloat16, float16]
    symptoms: [forward nonfinite]
    case:
      program: i0(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: b3b8a0a7
    reason: The derivative's formula cancels near zero.
    op: i0
    framework: tensorflow
    spelling: tf.math.bessel_i0
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float16, bfloat16]
    symptoms: [hvp wrong]
    case:
      program: i0(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.199999978106707e-38]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: e7513897
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i0
    framework: torch
    spelling: torch.i0
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [forward nonfinite]
    case:
      program: i0(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: f4879e92
    reason: The derivative's formula cancels near zero.
    op: i0e
    framework: tensorflow
    spelling: tf.math.bessel_i0e
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [hvp wrong]
    case:
      program: i0e(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.2250738585072014e-308]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: ff6564be
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i1
    framework: jax
    spelling: jax.scipy.special.i1
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float16]
    symptoms: [forward nonfinite]
    case:
      program: i1(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: 49d65076
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i1
    framework: paddle
    spelling: paddle.i1
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [forward nonfinite]
    case:
      program: i1(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: bf6f90f5
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i1
    framework: tensorflow
    spelling: tf.math.bessel_i1
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, bfloat16, float16]
    symptoms: [forward nonfinite]
    case:
      program: i1(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: 0923c126
    reason: The derivative's formula cancels near zero.
    op: i1
    framework: tensorflow
    spelling: tf.math.bessel_i1
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, bfloat16, float32]
    symptoms: [hvp nonfinite]
    case:
      program: i1(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.00010001659393310547]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [8.0]}
  - id: 24cefaea
    reason: The derivative's formula cancels near zero.
    op: i1
    framework: tensorflow
    spelling: tf.math.bessel_i1
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [hvp wrong, hvp nonfinite]
    case:
      program: i1(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.05950927734375]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [0.0390625]}
  - id: 5cf1dd0b
    reason: The derivative's formula cancels near zero.
    op: i1
    framework: tensorflow
    spelling: tf.math.bessel_i1
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float16, bfloat16]
    symptoms: [jvp wrong, vjp wrong]
    case:
      program: i1(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.199999978106707e-38]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: faa3dbb1
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i1
    framework: torch
    spelling: torch.special.i1
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [forward nonfinite]
    case:
      program: i1(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [90.0]}
  - id: 33f61e4f
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: i1
    framework: torch
    spelling: torch.special.i1
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: i1(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-12]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: c2cf3f6b
    reason: The derivative's formula cancels near zero.
    op: i1e
    framework: tensorflow
    spelling: tf.math.bessel_i1e
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.v1, tensorflow.xla, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp wrong]
    flaky: true
    case:
      program: i1e(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.021728515625]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [0.8310546875]}
      tangent:
        x: {dtype: float16, shape: [1], data: [0.1422119140625]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [-0.1171875]}
  - id: efcfef8c
    reason: The derivative's formula cancels near zero.
    op: i1e
    framework: tensorflow
    spelling: tf.math.bessel_i1e
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64, bfloat16]
    symptoms: [hvp nonfinite]
    case:
      program: i1e(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-200]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 4b766ea8
    reason: The derivative's formula cancels near zero.
    op: i1e
    framework: tensorflow
    spelling: tf.math.bessel_i1e
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [hvp wrong, jvp wrong, vjp wrong]
    case:
      program: i1e(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.2250738585072014e-308]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: ee571acf
    reason: The derivative's formula cancels near zero.
    op: i1e
    framework: tensorflow
    spelling: tf.math.bessel_i1e
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [jvp nonfinite, vjp nonfinite]
    case:
      program: i1e(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [1.0013580322265625e-05]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 5d0d5f50
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: i1e
    framework: torch
    spelling: torch.special.i1e
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: i1e(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.2250738585072014e-308]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: ef63e725
    reason: Polygamma is wrong for negative arguments.
    op: lgamma
    framework: tensorflow
    spelling: tf.math.lgamma
    verdict: wrong
    derivative: hvp
    trigger: large magnitude, negative value
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [hvp wrong]
    case:
      program: lgamma(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-87.72283935546875]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: f3504ccb
    reason: Polygamma takes a time in proportion to -x.
    op: lgamma
    framework: tensorflow
    spelling: tf.math.lgamma
    verdict: timeout
    derivative: hvp
    trigger: large magnitude, negative value
    targets: [tensorflow.eager, tensorflow.v1, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp timeout]
    case:
      program: lgamma(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-313694734519.4572]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: dc56f516
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: log_ndtr
    framework: jax
    spelling: jax.scipy.special.log_ndtr
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: log_ndtr(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-10000.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 57089d36
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: log_ndtr
    framework: torch
    spelling: torch.special.log_ndtr
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [vjp nonfinite, vjp wrong, hvp nonfinite, hvp wrong, jvp nonfinite, jvp wrong]
    case:
      program: log_ndtr(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-1000000.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 91cb67e9
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: log_ndtr
    framework: torch
    spelling: torch.special.log_ndtr
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp nonfinite, hvp nonfinite, jvp nonfinite]
    case:
      program: log_ndtr(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-1e+108]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 784fc1d6
    reason: Under XLA it is computed from 2x - 1, which loses the lower tail.
    op: ndtri
    framework: tensorflow
    spelling: tf.math.ndtri
    verdict: wrong
    derivative: forward
    trigger: tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64, float16]
    symptoms: [forward wrong]
    case:
      program: ndtri(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.0000000116860974e-07]}
  - id: 8f823ea1
    reason: Under XLA it is computed from 2x - 1, which loses the lower tail.
    op: ndtri
    framework: tensorflow
    spelling: tf.math.ndtri
    verdict: nonfinite
    derivative: forward
    trigger: tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64, float16]
    symptoms: [forward nonfinite]
    case:
      program: ndtri(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
  - id: 7c59960e
    reason: Under XLA it is computed from 2x - 1, which loses the lower tail.
    op: ndtri
    framework: tensorflow
    spelling: tf.math.ndtri
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64, float16]
    symptoms: [vjp wrong, jvp wrong, hvp wrong]
    case:
      program: ndtri(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999747378752e-06]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 1c710fd3
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: jax
    spelling: jnp.sinc
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64, float16]
    symptoms: [vjp nonfinite, jvp nonfinite, hvp nonfinite]
    case:
      program: sinc(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: b8906b26
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: jax
    spelling: jnp.sinc
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64, float16]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: sinc(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999747378752e-05]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 4b38ae0a
    reason: A constant is rounded to float32 inside a float64 op.
    op: sinc
    framework: paddle
    spelling: paddle.sinc
    verdict: wrong
    derivative: forward
    trigger: any input
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [2.7827534378484397e-08]}
  - id: 9d369124
    reason: A NaN in the input is swallowed.
    op: sinc
    framework: paddle
    spelling: paddle.sinc
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [nan]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 4729f4fb
    reason: The second derivative at the removable singularity is not -π²/3.
    op: sinc
    framework: paddle
    spelling: paddle.sinc
    verdict: wrong
    derivative: hvp
    trigger: zero
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
  - id: 6b484a90
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: paddle
    spelling: paddle.sinc
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: sinc(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.004999999888241291]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 9694621d
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: paddle
    spelling: paddle.sinc
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-09]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: d83dd315
    reason: A constant is rounded to float32 inside a float64 op.
    op: sinc
    framework: paddle
    spelling: paddle.sinc
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.1]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [-0.3257512858333939]}
  - id: 9b216cbf
    reason: At the removable singularity the value or the gradient is NaN.
    op: sinc
    framework: tensorflow
    spelling: tf.experimental.numpy.sinc
    verdict: nonfinite
    derivative: forward
    trigger: zero
    targets: [tensorflow.cc, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: sinc(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.v1, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [nan]}
  - id: 427b2678
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: tensorflow
    spelling: tf.experimental.numpy.sinc
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: sinc(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0195770263671875]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [-3.140625]}
  - id: 638a336b
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: tensorflow
    spelling: tf.experimental.numpy.sinc
    verdict: wrong
    derivative: jvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [jvp wrong]
    flaky: true
    case:
      program: sinc(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.04998779296875]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float16, shape: [1], data: [-0.171875]}
  - id: 6fafb403
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: tensorflow
    spelling: tf.experimental.numpy.sinc
    verdict: nonfinite
    derivative: jvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64, float32, float16]
    symptoms: [jvp nonfinite]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.2250738585072014e-308]}
      tangent:
        x: {dtype: float64, shape: [1], data: [8.0]}
  - id: 1a393d25
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: tensorflow
    spelling: tf.experimental.numpy.sinc
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [vjp wrong, hvp nonfinite, jvp wrong]
    case:
      program: sinc(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0188751220703125]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [-0.049072265625]}
  - id: 6bc2f888
    reason: At the removable singularity the value or the gradient is NaN.
    op: sinc
    framework: tensorflow
    spelling: tf.experimental.numpy.sinc
    verdict: nonfinite
    derivative: vjp
    trigger: zero
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [hvp nonfinite, vjp nonfinite]
    case:
      program: sinc(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: d7214b90
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: tensorflow
    spelling: tf.experimental.numpy.sinc
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.xla, tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: sinc(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 33a9a4c4
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: torch
    spelling: torch.sinc
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: sinc(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 3f5e804a
    reason: The second derivative at the removable singularity is not -π²/3.
    op: sinc
    framework: torch
    spelling: torch.sinc
    verdict: nonfinite
    derivative: hvp
    trigger: zero
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
  - id: 491ebf09
    reason: The second derivative at the removable singularity is not -π²/3.
    op: sinc
    framework: torch
    spelling: torch.sinc
    verdict: wrong
    derivative: hvp
    trigger: zero
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
  - id: a20dea2e
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: torch
    spelling: torch.sinc
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.vmap, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong, hvp wrong, jvp wrong]
    case:
      program: sinc(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0195770263671875]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [-0.07598876953125]}
  - id: 1bee4c32
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: abs
    framework: paddle
    spelling: paddle.abs
    verdict: nonfinite
    derivative: jvp
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp nonfinite]
    case:
      program: abs(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999933815813e+36]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1470.0]}
  - id: efe9df89
    reason: Under vmap, the second derivative crashes the process.
    op: abs
    framework: torch
    spelling: torch.abs
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp crash]
    case:
      program: abs(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 84c7fe0b
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: acosh
    framework: paddle
    spelling: paddle.acosh
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp nonfinite]
    case:
      program: acosh(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [8], data: [2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 9.999999562023526e+24]}
      cotangent:
        out: {dtype: float32, shape: [8], data: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - id: aabf1e75
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: acosh
    framework: torch
    spelling: torch.acosh
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, bfloat16, float64]
    symptoms: [forward nonfinite]
    case:
      program: acosh(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 9.999999562023526e+24]}
  - id: 4d19a2ac
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: asinh
    framework: paddle
    spelling: paddle.asinh
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp nonfinite]
    case:
      program: asinh(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [8], data: [2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 9.999999933815813e+36]}
      cotangent:
        out: {dtype: float32, shape: [8], data: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - id: 8e73cd8a
    reason: A second backward pass on the legacy IR crashes the process.
    op: exp
    framework: paddle
    spelling: paddle.exp
    verdict: crash
    derivative: jvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp crash]
    case:
      program: exp(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: ace179ab
    reason: A NaN in the input is swallowed.
    op: sign
    framework: torch
    spelling: torch.sign
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: sign(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [nan]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [0.0]}
  - id: 06a0ebb6
    reason: The vectorised float32 square root of infinity is NaN.
    op: sqrt
    framework: paddle
    spelling: paddle.sqrt
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [forward wrong]
    case:
      program: sqrt(x0)
      dtype: float32
      args:
        x0: {dtype: float32, shape: [8], data: [2.0, 3.0, 4.0, 5.0, 6.0, inf, 7.0, 8.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [8], data: [1.4142135381698608, 1.7320507764816284, 2.0, 2.2360680103302, 2.4494898319244385, nan, 2.6457512378692627, 2.8284270763397217]}
  - id: 2f9c90af
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: sqrt
    framework: paddle
    spelling: paddle.sqrt
    verdict: crash
    derivative: forward
    trigger: any input
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward crash, vjp crash]
    case:
      program: sqrt(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
  - id: 515fa771
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: sqrt
    framework: paddle
    spelling: paddle.sqrt
    verdict: error
    derivative: forward
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: RuntimeError std exception']
    case:
      program: sqrt(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
  - id: 247860fb
    reason: A Python scalar is rounded to float32 in the static modes.
    op: add
    framework: paddle
    spelling: operator
    verdict: wrong
    derivative: forward
    trigger: scalar that float32 cannot hold
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: add(x, -0.7)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.1]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [-0.5999999880790711]}
  - id: 5ca83ee7
    reason: A Python scalar is rounded to float32 in the static modes.
    op: divide
    framework: paddle
    spelling: operator
    verdict: wrong
    derivative: forward
    trigger: Python scalar
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong, vjp wrong]
    case:
      program: divide(x, 3.0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [0.6666666865348816]}
  - id: 54c47e9f
    reason: A constant is rounded to float32 inside a float64 op.
    op: power
    framework: paddle
    spelling: operator
    verdict: wrong
    derivative: forward
    trigger: scalar that float32 cannot hold
    targets: [paddle.eager, paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong, vjp wrong]
    case:
      program: power(x, 1.3)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [2.462288745306674]}
  - id: 215f34b7
    reason: On a CPU with bfloat16 instructions, the divisor's gradient has the wrong sign.
    op: divide
    framework: paddle
    spelling: operator
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp nonfinite, vjp wrong]
    case:
      program: divide(x, y)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        y: {dtype: bfloat16, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [1], data: [0.333984375]}
        y: {dtype: bfloat16, shape: [1], data: [0.22265625]}
  - id: 2a465d6d
    reason: At equal operands the second derivative is 0, though the function is smooth.
    op: hypot
    framework: jax
    spelling: jnp.hypot
    verdict: wrong
    derivative: hvp
    trigger: tie
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: hypot(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
        y: {dtype: float64, shape: [1], data: [0.0]}
  - id: 6b46ce8f
    reason: For an exponent of 0 the gradient at 0 is 0 times infinity.
    op: power
    framework: jax
    spelling: operator
    verdict: nonfinite
    derivative: vjp
    trigger: zero
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: power(x, [0.0])
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float16, shape: [1], data: [nan]}
  - id: 3830ed17
    reason: The static modes cannot broadcast operands of unequal rank, which eager mode takes.
    op: atan2
    framework: paddle
    spelling: paddle.atan2
    verdict: error
    derivative: forward
    trigger: rank 2 or more, unequal shapes, unknown shapes
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['forward error: ValueError The rank of X shall be same as rank', 'forward error: ValueError The expanded size for non existing dimensions must be']
    case:
      program: atan2(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
        y: {dtype: float16, shape: [1, 1], data: [[3.0]]}
      options: [unknown shapes]
  - id: 7b079006
    reason: The static modes cannot broadcast operands of unequal rank, which eager mode takes.
    op: atan2
    framework: paddle
    spelling: paddle.atan2
    verdict: error
    derivative: forward
    trigger: rank 2 or more, unequal shapes
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['forward error: ValueError The rank of X shall be same as rank']
    case:
      program: atan2(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1, 1], data: [[3.0]]}
  - id: ecc4bc6b
    reason: On the legacy IR the Python wrapper itself fails.
    op: lerp
    framework: paddle
    spelling: paddle.lerp
    verdict: error
    derivative: forward
    trigger: Python scalar
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: AttributeError object has no attribute']
    case:
      program: lerp(x, y, 3.0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
  - id: 2bca82ab
    reason: The C++ gradient does not undo broadcasting.
    op: atan2
    framework: tensorflow
    spelling: tf.math.atan2
    verdict: error
    derivative: vjp
    trigger: arithmetic before, rank 2 or more, unequal shapes
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Cannot reshape a tensor with elements to shape for', 'hvp error: RuntimeError Cannot reshape a tensor with elements to shape for']
    case:
      program: atan2(x * 2.0, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1, 2], data: [[3.0, 4.0]]}
      cotangent:
        out: {dtype: float32, shape: [1, 2], data: [[1.0, 1.0]]}
  - id: b3ca4a59
    reason: Inductor's vectorised remainder is NaN for an infinite divisor.
    op: remainder
    framework: torch
    spelling: operator
    verdict: nonfinite
    derivative: forward
    trigger: infinity, tie
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: remainder(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [4], data: [2.0, 2.0, 2.0, 2.0]}
        y: {dtype: float32, shape: [4], data: [2.0, inf, 3.0, inf]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        out: {dtype: float32, shape: [4], data: [0.0, nan, 2.0, nan]}
  - id: bf20a8ec
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: hypot
    framework: jax
    spelling: jnp.hypot
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: hypot(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [70.0]}
        y: {dtype: float16, shape: [1], data: [300.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: b2f70a62
    reason: The gradient goes through frexp, and is inexact at extreme inputs.
    op: ldexp
    framework: jax
    spelling: jnp.ldexp
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: ldexp(x, exponent)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [1.1754943508222875e-38]}
        exponent: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: 94ff7054
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: logaddexp
    framework: jax
    spelling: jnp.logaddexp
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: logaddexp(x, y)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [1.0007358659987432e+21]}
        y: {dtype: bfloat16, shape: [1], data: [1.0007358659987432e+21]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: 06cf5aac
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: divide
    framework: tensorflow
    spelling: operator
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp nonfinite, vjp nonfinite]
    case:
      program: divide(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
        y: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 9c354eed
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: divide
    framework: jax
    spelling: operator
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: divide(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
        y: {dtype: float32, shape: [1], data: [9.999999682655225e-22]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 18fde1d9
    reason: The gradient goes through frexp, and is inexact at extreme inputs.
    op: ldexp
    framework: jax
    spelling: jnp.ldexp
    verdict: nonfinite
    derivative: jvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32]
    symptoms: [jvp nonfinite]
    case:
      program: ldexp(x, exponent)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.99999991097579e-38]}
        exponent: {dtype: int64, shape: [1], data: [0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [672.0]}
  - id: 9ef56e8d
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: atan2
    framework: jax
    spelling: jnp.arctan2
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: atan2(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+262]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: d34b4050
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: atan2
    framework: jax
    spelling: jnp.arctan2
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: atan2(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-293]}
        y: {dtype: float64, shape: [1], data: [1e-77]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: 5f94150b
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: divide
    framework: jax
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16, float64]
    symptoms: [hvp nonfinite]
    case:
      program: divide(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-170]}
        y: {dtype: float64, shape: [1], data: [1e-139]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: c085f76a
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: hypot
    framework: jax
    spelling: jnp.hypot
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16, float64]
    symptoms: [hvp nonfinite]
    case:
      program: hypot(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-108]}
        y: {dtype: float64, shape: [1], data: [1.1e-108]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: 0da8b248
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: power
    framework: jax
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16, float64]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.2250738585072014e-308]}
        y: {dtype: float64, shape: [1], data: [3.2]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.8876310437785824]}
      tangent:
        x: {dtype: float64, shape: [1], data: [2980.6760274169637]}
        y: {dtype: float64, shape: [1], data: [0.0005571819240286999]}
  - id: 37bd1cb6
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: power
    framework: tensorflow
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, bfloat16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [1.0013580322265625e-05]}
        y: {dtype: float16, shape: [1], data: [4.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
  - id: 7804518c
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: xlogy
    framework: jax
    spelling: jax.scipy.special.xlogy
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: xlogy(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.199999978106707e-38]}
        y: {dtype: float32, shape: [1], data: [1.0000000195414814e-25]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
        y: {dtype: float32, shape: [1], data: [1.0]}
  - id: d58bd5a7
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: add
    framework: paddle
    spelling: operator
    verdict: timeout
    derivative: vjp
    trigger: negative cotangent, negative value, tiny magnitude
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp timeout]
    flaky: true
    case:
      program: add(x, y)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [192], data: [-1.9140625, -1.265625, -0.498046875, 2.1875, -1.046875, -2.203125, 1.53125, 1.1015625, -0.71484375, -0.412109375, 1.3203125, -0.94921875, -1.109375, 1.96875, 2.71875, -1.703125, -2.359375, 0.8359375, 0.36328125, 0.57421875, 0.93359375, -0.2119140625, 1.984375, 0.142578125, -1.421875, 1.859375, -2.140625, 0.035888671875, 0.275390625, 2.96875, 0.060546875, -1.5625, 2.328125, 1.9375, -0.1318359375, -0.84765625, -0.6484375, -1.8359375, -0.65234375, -0.9296875, 0.09521484375, -1.46875, -0.5546875, -1.78125, 2.625, 0.10546875, 1.0625, -1.8515625, 0.040283203125, 0.294921875, -0.1298828125, 1.96875, -1.0078125, 0.8515625, 1.1015625, -1.9296875, -2.125, -0.361328125, 1.9609375, 1.296875, 0.49609375, -0.49609375, 0.34765625, 0.447265625, -1.859375, -1.5, 2.90625, -2.59375, -0.0927734375, -2.8125, -0.474609375, 0.61328125, -1.515625, 0.5703125, 0.55859375, -2.859375, -0.8203125, 0.00830078125, -1.3125, 1.0859375, -0.80859375, -1.09375, 0.5859375, 1.515625, -0.49609375, 2.921875, -1.40625, 2.453125, 1.9921875, 1.2265625, 0.52734375, 1.6796875, 1.2890625, -0.142578125, -1.203125, 2.59375, -1.765625, 0.12060546875, -1.8359375, 1.703125, 0.322265625, -2.6875, 0.1435546875, 0.224609375, -0.53515625, -2.265625, -2.4375, 2.109375, 2.734375, 1.9921875, -2.890625, -2.90625, -1.859375, 1.234375, -0.72265625, 0.9609375, 1.5, -1.953125, 1.2421875, -1.90625, -2.40625, -1.5703125, 2.71875, -1.5390625, -1.3125, 0.9375, 2.5, -1.5625, -1.96875, 2.46875, -0.232421875, -1.0859375, -0.8515625, 1.8203125, 1.421875, -1.3984375, 0.451171875, 1.0234375, -0.11669921875, -2.671875, -0.55078125, 2.09375, 0.75390625, 1.0078125, -2.5625, -0.043212890625, -1.390625, 0.60546875, 1.8828125, -2.21875, -0.94140625, -1.375, -1.3125, 2.71875, -2.25, -2.984375, 2.171875, 2.25, -1.90625, -0.306640625, 2.375, 0.2158203125, -0.96875, 2.453125, -1.8984375, 1.4609375, 2.203125, -1.2578125, 0.0927734375, -0.275390625, 1.46875, -0.1181640625, -0.490234375, -1.484375, 2.921875, 1.5078125, 0.06005859375, -1.3515625, -0.53125, 2.5, 2.34375, -1.8359375, 2.671875, 0.8203125, -2.203125, -2.546875, -1.203125, -2.8125, -0.9921875, 0.103515625, 0.91015625, 1.328125]}
        y: {dtype: bfloat16, shape: [192], data: [0.890625, -2.984375, 1.1640625, 2.875, 0.5390625, -1.8828125, 1.2890625, -0.75390625, -1.796875, 0.373046875, -0.2890625, -2.8125, -1.703125, 1.8984375, -0.51953125, 1.2578125, -0.9140625, -2.734375, 1.1953125, 0.80859375, 1.765625, -2.640625, 1.8203125, -1.7890625, 2.34375, -0.63671875, 0.30859375, -2.09375, -2.3125, 2.875, -2.640625, -1.9609375, 0.39453125, -0.38671875, -2.859375, -1.5703125, 2.03125, 2.890625, -1.671875, -1.8515625, 1.1796875, 1.234375, -1.046875, -1.6484375, 0.322265625, -0.7734375, -0.00124359130859375, -1.1953125, 1.234375, 1.8984375, -2.875, 0.380859375, -2.0, 2.4375, -2.046875, -0.484375, -2.421875, -1.8046875, 1.640625, 1.65625, -1.71875, 2.96875, 2.375, -1.4609375, -1.9296875, 0.58203125, 1.9453125, -1.8984375, 2.5625, 1.3984375, 1.96875, 0.69921875, -1.7421875, -1.984375, -2.84375, -0.75, -2.03125, -2.953125, -2.796875, 2.734375, 1.3359375, 2.40625, -1.21875, -1.859375, -1.4921875, 1.0234375, 1.1171875, -0.48828125, 2.0, -0.7109375, 0.17578125, -0.12451171875, -1.8359375, 2.6875, -0.035888671875, -2.921875, -0.0478515625, -2.828125, 0.8203125, 2.5625, 1.6875, 2.40625, -2.375, 1.203125, -2.828125, -1.9140625, -1.71875, 0.98828125, -0.75390625, -0.76171875, -2.8125, 0.3515625, 2.546875, 2.140625, 0.478515625, -2.53125, -1.4453125, -0.578125, 0.40234375, -1.8046875, 1.4609375, -2.9375, -0.7734375, 2.921875, 1.234375, 1.2890625, -0.625, -2.53125, 1.40625, -0.55078125, -1.6015625, -1.953125, 0.77734375, 0.8125, 1.6171875, 0.50390625, 0.78125, 2.734375, -0.62890625, 1.0078125, -0.58203125, -0.54296875, 2.53125, -2.09375, 0.85546875, -0.0869140625, -0.1416015625, -0.2255859375, -0.5, -0.8046875, -2.375, -0.1875, 2.65625, -2.6875, -0.12353515625, -1.75, 1.6328125, -2.515625, -1.046875, 2.75, 1.2421875, -1.390625, 1.78125, -2.9375, 0.70703125, 2.390625, 2.921875, -0.5234375, -1.40625, -2.984375, -2.203125, -1.4296875, 1.125, -0.236328125, 0.80859375, 0.373046875, -0.00173187255859375, 0.609375, -1.9453125, -2.203125, -2.46875, 0.4453125, 0.86328125, 2.953125, -0.1865234375, 2.6875, -0.5625, -0.80859375, -1.75, 0.93359375, 1.2890625, 1.3671875]}
      cotangent:
        out: {dtype: bfloat16, shape: [192], data: [0.54296875, 0.5390625, -1.46875, -1.1796875, 0.78515625, -1.5078125, 1.203125, -1.5625, 1.921875, -1.2109375, 1.921875, 1.4296875, -0.53515625, 1.203125, -0.98828125, 0.79296875, 1.2265625, 1.3828125, -0.53515625, -1.8046875, 1.859375, 0.625, 1.609375, -1.9609375, 0.8984375, -1.0078125, 0.7734375, -0.5, 0.6875, -1.5546875, -1.0, 1.375, 1.2734375, 0.6015625, -0.734375, -1.296875, -1.0703125, 1.765625, -1.8828125, 1.3984375, 1.28125, -1.515625, -1.2109375, 1.1015625, -1.6953125, 1.359375, -0.9609375, 1.859375, -1.4296875, -1.859375, 1.1171875, -1.5078125, -1.703125, 0.5234375, -1.7421875, 1.890625, 1.1328125, -1.2578125, 1.5859375, -1.8359375, 1.25, 0.56640625, -0.77734375, 0.90234375, 1.953125, -1.0078125, -1.3515625, -1.9453125, 1.546875, 1.2734375, 1.234375, -0.75, 1.1875, 1.78125, -0.64453125, -1.5703125, -1.5546875, 0.546875, 0.9375, 0.63671875, 1.3046875, -1.078125, -1.9140625, 1.609375, -1.390625, -1.15625, -1.34375, -1.234375, 1.59375, 1.5234375, -1.53125, 0.66015625, -0.90625, -0.68359375, 1.484375, 1.40625, 1.984375, 0.62890625, -1.140625, 1.484375, -0.70703125, 0.7109375, 0.64453125, 0.79296875, 1.8125, -1.96875, 1.6953125, 1.21875, -1.671875, -0.5234375, -1.6640625, 1.71875, 1.8671875, -1.2421875, 0.81640625, -1.21875, 1.7734375, -0.78515625, -1.84375, 1.796875, -0.62109375, -1.390625, -0.73828125, -1.9296875, -1.8515625, -1.9453125, -1.5625, 0.94140625, 0.78515625, -1.953125, -1.21875, 0.7109375, -0.5390625, 1.3125, 1.9140625, 1.1953125, 1.6875, 0.734375, 0.734375, 1.609375, 1.8671875, -0.8671875, -1.6484375, -0.984375, 1.8984375, 1.3359375, -1.4375, -1.6015625, -0.53515625, -1.6328125, 1.8125, 1.328125, 1.4921875, 0.703125, 1.3984375, 1.1171875, 1.5859375, -0.6953125, -1.7109375, 1.5625, -1.7109375, -0.73828125, 1.4609375, -1.5703125, 1.859375, 0.87109375, -0.75, 0.8515625, 1.9453125, 1.59375, -0.859375, -0.921875, -1.9140625, -1.0234375, -0.859375, 1.375, 0.51171875, 1.8359375, -1.7890625, -0.92578125, 1.609375, -0.75, 0.87890625, 0.86328125, 1.484375, -1.125, 0.84375, -1.3203125, 1.203125, 1.640625, 1.1328125, 1.1015625]}
  - id: 67c30853
    reason: In half precision it gives garbage, and no error.
    op: matrix_exp
    framework: torch
    spelling: torch.linalg.matrix_exp
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, singular matrix, tie, zero
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [forward wrong]
    case:
      program: matrix_exp(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2], data: [[0.0, 0.0], [0.0, 0.0]]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        out: {dtype: float16, shape: [2, 2], data: [[-21072.0, 0.0], [0.0, -21072.0]]}
  - id: 769f80a5
    reason: In half precision it gives garbage, and no error.
    op: matrix_exp
    framework: torch
    spelling: torch.linalg.matrix_exp
    verdict: wrong
    derivative: forward
    trigger: rank 3 or more, singular matrix, tie, zero
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [forward wrong]
    case:
      program: matrix_exp(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2, 2], data: [[[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float16, shape: [2, 2, 2], data: [[[-21072.0, 0.0], [0.0, -21072.0]], [[-21072.0, 0.0], [0.0, -21072.0]]]}
  - id: cd3a6c89
    reason: Under XLA, the float64 result has only half of its digits right.
    op: pinv
    framework: tensorflow
    spelling: tf.linalg.pinv
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: pinv(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [3, 3], data: [[3.5, 4.0, 3.0], [2.5, 6.0, 5.0], [2.0, 5.5, 4.5]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float64, shape: [3, 3], data: [[0.33333358649545725, 0.9999999199791497, -1.3333334480815504], [0.8333318635236083, -6.499999535414614, 6.666667332872352], [-1.166665007369829, 7.499999475520504, -7.3333340854259115]]}
  - id: 0603f508
    reason: At rank 4 and above, the batch axes of the result are flattened.
    op: svdvals
    framework: paddle
    spelling: paddle.linalg.svdvals
    verdict: wrong
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: svdvals(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 1], data: [[2.0]]}
  - id: 542e2bb9
    reason: Under XLA in float16, singular values well above rounding come out as 0.
    op: svdvals
    framework: tensorflow
    spelling: tf.linalg.svd
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float64]
    symptoms: [forward nonfinite, forward wrong]
    case:
      program: svdvals(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3, 3], data: [[3.0, 0.5, 6.0], [5.5, 4.5, 4.0], [5.0, 2.0, 2.5]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float16, shape: [3], data: [11.5078125, 0.0, 0.0]}
  - id: 1307ccc5
    reason: Under XLA, the float64 gradient has only half of its digits right.
    op: eigvalsh
    framework: tensorflow
    spelling: tf.linalg.eigvalsh
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: eigvalsh(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [3, 3], data: [[5.5, 3.0, 4.5], [2.0, 4.0, 2.5], [5.0, 3.5, 6.0]]}
      cotangent:
        out: {dtype: float64, shape: [3], data: [1.0, 2.0, 3.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        x: {dtype: float64, shape: [3, 3], data: [[1.9368123167507896, 0.14878303786886077, 0.8928864709543138], [0.14878303786886077, 2.151127707486318, 0.4041466318746414], [0.8928864709543138, 0.4041466318746414, 1.9120599757628938]]}
  - id: eeee0ba2
    reason: Under XLA, the float64 result has only half of its digits right.
    op: slogdet
    framework: tensorflow
    spelling: tf.linalg.slogdet
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: slogdet(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [3, 3], data: [[6.0, 3.5, 2.5], [5.0, 4.5, 3.0], [5.5, 2.0, 4.0]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        x: {dtype: float64, shape: [3, 3], data: [[0.5245901590239889, -0.15300544543883332, -0.64480875487215], [-0.39344261940710695, 0.44808741795192925, 0.3169398991559009], [-0.03278688375405328, -0.24043716425514103, 0.4153005500035209]]}
  - id: 6b4d5519
    reason: With a unit diagonal, the diagonal that it never reads gets a gradient.
    op: solve_triangular
    framework: paddle
    spelling: paddle.linalg.triangular_solve
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, unitriangular given
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: solve_triangular(a, b, unitriangular=True)
      dtype: float64
      args:
        a: {dtype: float64, shape: [1, 1], data: [[2.0]]}
        b: {dtype: float64, shape: [1, 1], data: [[3.0]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1], data: [[1.0]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        a: {dtype: float64, shape: [1, 1], data: [[-3.0]]}
        b: {dtype: float64, shape: [1, 1], data: [[1.0]]}
  - id: 24f70ed2
    reason: Under XLA, the float64 result has only half of its digits right.
    op: svdvals
    framework: tensorflow
    spelling: tf.linalg.svd
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp wrong, vjp wrong]
    case:
      program: svdvals(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [3, 3], data: [[3.0, 4.0, 3.5], [6.0, 5.0, 4.5], [5.5, 2.0, 2.5]]}
      cotangent:
        out: {dtype: float64, shape: [3], data: [1.0, 1.0, 1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        x: {dtype: float64, shape: [3, 3], data: [[-0.2024966498538721, 0.28325375141263104, 0.9374232870526682], [0.5145299718929034, 0.8452507511353685, -0.1442569780945922], [0.8332190677257971, -0.4531208227567643, 0.31690299014428164]]}
  - id: 2a4448c6
    reason: At a singular matrix the derivative is zero, NaN or wrong, where the cofactors are not.
    op: det
    framework: tensorflow
    spelling: tf.linalg.det
    verdict: wrong
    derivative: hvp
    trigger: rank 2 or more, singular matrix, tie
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: det(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [3, 3], data: [[2.0, 2.0, 3.0], [4.0, 4.0, 6.0], [4.0, 4.0, 6.0]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      tangent:
        x: {dtype: float64, shape: [3, 3], data: [[1.0, 1.0, 1.0], [1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [3, 3], data: [[0.4000000000000004, -0.4000000000000004, 0.0], [-0.20000000000000043, 0.20000000000000043, 0.0], [-1.7347647727084866e-16, 1.7347647727084866e-16, 0.0]]}
  - id: 4e9a6277
    reason: At a singular matrix the derivative is zero, NaN or wrong, where the cofactors are not.
    op: det
    framework: torch
    spelling: torch.linalg.det
    verdict: wrong
    derivative: hvp
    trigger: negative value, rank 2 or more, singular matrix, tie
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: det(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [4, 4], data: [[-6.0, -2.0, -6.0, 0.6], [7.0, 5.0, 3.0, 0.8], [-2.0, 2.0, -6.0, -8.0], [-4.0, -8.0, 6.0, 2.0]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      tangent:
        x: {dtype: float64, shape: [4, 4], data: [[1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [4, 4], data: [[0.0, 0.0, 384.0, -83.99999999999999], [0.0, 0.0, 512.0, -32.000000000000014], [128.0, -128.0, -128.0, 92.0], [0.0, 0.0, 0.0, 23.999999999999996]]}
  - id: 684f2c12
    reason: The Padé approximant is used beyond its range, and loses half the digits.
    op: matrix_exp
    framework: tensorflow
    spelling: tf.linalg.expm
    verdict: wrong
    derivative: hvp
    trigger: rank 2 or more
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: matrix_exp(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[5.0, 2.5], [5.5, 6.0]]}
      cotangent:
        out: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
      tangent:
        x: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.v1, device: cpu}
      observed:
        x: {dtype: float64, shape: [2, 2], data: [[19659.429115103558, 29441.692841641605], [16065.310607977211, 24118.223193001002]]}
  - id: b395baf1
    reason: Under XLA, the float16 result is NaN for a well-conditioned matrix.
    op: matrix_exp
    framework: tensorflow
    spelling: tf.linalg.expm
    verdict: nonfinite
    derivative: forward
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [forward nonfinite]
    case:
      program: matrix_exp(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1], data: [[2.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float16, shape: [1, 1], data: [[nan]]}
  - id: 1d771e89
    reason: Under XLA, the float16 result is NaN for a well-conditioned matrix.
    op: pinv
    framework: tensorflow
    spelling: tf.linalg.pinv
    verdict: nonfinite
    derivative: forward
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [forward nonfinite]
    case:
      program: pinv(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3, 3], data: [[2.5, 4.0, 3.5], [6.0, 5.5, 3.0], [5.0, 4.5, 2.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float16, shape: [3, 3], data: [[nan, nan, nan], [nan, nan, nan], [nan, nan, nan]]}
  - id: d724914e
    reason: Under XLA, the float16 gradient is NaN for a well-conditioned matrix.
    op: det
    framework: tensorflow
    spelling: tf.linalg.det
    verdict: nonfinite
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite]
    case:
      program: det(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3, 3], data: [[3.0, 0.5, 4.0], [3.5, 5.0, 5.5], [2.5, 2.0, 6.0]]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        x: {dtype: float16, shape: [3, 3], data: [[nan, nan, nan], [nan, nan, nan], [nan, nan, nan]]}
  - id: 5d7ba74a
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
    op: matrix_norm
    framework: torch
    spelling: torch.linalg.matrix_norm
    verdict: nonfinite
    derivative: vjp
    trigger: ord given, rank 2 or more
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp nonfinite]
    case:
      program: matrix_norm(x, ord=inf)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2, 2], data: [[4.0, 0.69921875], [3.0, 0.5]]}
      cotangent:
        out: {dtype: bfloat16, shape: [], data: 1.0}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [2, 2], data: [[nan, nan], [nan, nan]]}
  - id: f97d7590
    reason: Under XLA, the float16 result is NaN for a well-conditioned matrix.
    op: slogdet
    framework: tensorflow
    spelling: tf.linalg.slogdet
    verdict: nonfinite
    derivative: vjp
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite]
    case:
      program: slogdet(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3, 3], data: [[4.0, 2.0, 3.5], [4.5, 5.0, 6.0], [2.5, 3.0, 5.5]]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        x: {dtype: float16, shape: [3, 3], data: [[nan, nan, nan], [nan, nan, nan], [nan, nan, nan]]}
  - id: 5938939e
    reason: Under XLA, the second derivative is NaN for a well-conditioned matrix.
    op: pinv
    framework: tensorflow
    spelling: tf.linalg.pinv
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32]
    symptoms: [hvp nonfinite]
    case:
      program: pinv(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[2.0]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1], data: [[1.0]]}
      tangent:
        x: {dtype: float32, shape: [1, 1], data: [[1.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        x: {dtype: float32, shape: [1, 1], data: [[nan]]}
  - id: d20776b0
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: matmul
    framework: paddle
    spelling: operator
    verdict: crash
    derivative: forward
    trigger: any input
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward crash, vjp crash]
    case:
      program: matmul(x, y)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        y: {dtype: bfloat16, shape: [1], data: [3.0]}
  - id: c08407a2
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: matmul
    framework: paddle
    spelling: operator
    verdict: timeout
    derivative: vjp
    trigger: negative cotangent, negative value, rank 3 or more, tie, unequal shapes
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp timeout]
    flaky: true
    case:
      program: matmul(x, y)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2, 2, 1], data: [[[-1.09375], [0.71875]], [[-1.09375], [0.71875]]]}
        y: {dtype: bfloat16, shape: [2, 1, 3], data: [[[-2.609375, 0.56640625, 0.466796875]], [[-2.609375, 0.56640625, 0.466796875]]]}
      cotangent:
        out: {dtype: bfloat16, shape: [2, 2, 3], data: [[[-0.6328125, -1.5703125, -0.5703125], [-1.15625, 0.796875, -0.92578125]], [[0.83984375, 1.4609375, -0.640625], [0.64453125, -1.40625, 1.1953125]]]}
  - id: 8a871a63
    reason: With unknown shapes, the legacy IR refuses an axis of unknown size.
    op: cross
    framework: paddle
    spelling: paddle.cross
    verdict: error
    derivative: forward
    trigger: unknown shapes
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: ValueError should be equal to received']
    case:
      program: cross(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3], data: [2.0, 3.0, 4.0]}
        y: {dtype: float16, shape: [3], data: [5.0, 6.0, 7.0]}
      options: [unknown shapes]
  - id: a6f8f728
    reason: With a repeated subscript, it sums over an axis that the diagonal has removed.
    op: einsum
    framework: paddle
    spelling: paddle.einsum
    verdict: error
    derivative: forward
    trigger: rank 3 or more, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['forward error: ValueError The reduce dim index should be in the range']
    case:
      program: einsum('iij,j->i', [operands0, operands1])
      dtype: float32
      args:
        operands0: {dtype: float32, shape: [1, 1, 1], data: [[[2.0]]]}
        operands1: {dtype: float32, shape: [1], data: [3.0]}
  - id: df5f46aa
    reason: It takes a view that a non-contiguous operand does not allow.
    op: kron
    framework: torch
    spelling: torch.kron
    verdict: error
    derivative: forward
    trigger: non-contiguous input, rank 2 or more, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: TorchRuntimeError ValueError Cannot view a tensor with shape and strides', 'forward error: RuntimeError view size is not compatible with input tensor s']
    case:
      program: kron(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 1], data: [[2.0], [3.0]]}
        y: {dtype: float64, shape: [2, 2], data: [[4.0, 5.0], [6.0, 7.0]]}
      options: [non-contiguous input]
  - id: f0062619
    reason: With unknown shapes, the Python wrapper builds an identity of size -1.
    op: matrix_exp
    framework: paddle
    spelling: paddle.linalg.matrix_exp
    verdict: error
    derivative: forward
    trigger: rank 2 or more, unknown shapes
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['forward error: ValueError All elements in shape must be positive when it']
    case:
      program: matrix_exp(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[2.0]]}
      options: [unknown shapes]
  - id: 3a4ee690
    reason: With unknown shapes, the Python wrapper reshapes to two sizes of -1.
    op: tensordot
    framework: paddle
    spelling: paddle.tensordot
    verdict: error
    derivative: forward
    trigger: rank 2 or more, unknown shapes
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['forward error: AssertionError Only one dimension value of in reshape can be']
    case:
      program: tensordot(x, y, axes=1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[2.0]]}
        y: {dtype: float64, shape: [1, 1], data: [[3.0]]}
      options: [unknown shapes]
  - id: 3e0427ba
    reason: The static modes infer the wrong shape for the result.
    op: slogdet
    framework: paddle
    spelling: paddle.linalg.slogdet
    verdict: error
    derivative: vjp
    trigger: rank 3 or more
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: ValueError The shape of should be the same as the', 'hvp error: ValueError The shape of should be the same as the']
    case:
      program: slogdet(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2, 2], data: [[[3.0, 2.0], [2.5, 3.5]], [[5.0, 4.0], [4.5, 5.5]]]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: dc96a22f
    reason: Under XLA with unknown shapes, the second derivative reads a dynamic shape as a constant.
    op: cholesky
    framework: tensorflow
    spelling: tf.linalg.cholesky
    verdict: error
    derivative: hvp
    trigger: rank 2 or more, unknown shapes
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['hvp error: InvalidArgumentError Reading input as constant from a dynamic tensor is']
    case:
      program: cholesky(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1], data: [[2.0]]}
      cotangent:
        out: {dtype: float16, shape: [1, 1], data: [[1.0]]}
      tangent:
        x: {dtype: float16, shape: [1, 1], data: [[1.0]]}
      options: [unknown shapes]
  - id: 6c651fc5
    reason: Under XLA with unknown shapes, the second derivative reads a dynamic shape as a constant.
    op: eigvalsh
    framework: tensorflow
    spelling: tf.linalg.eigvalsh
    verdict: error
    derivative: hvp
    trigger: rank 2 or more, unknown shapes
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: ['hvp error: InvalidArgumentError Reading input as constant from a dynamic tensor is']
    case:
      program: eigvalsh(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1], data: [[2.0]]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1, 1], data: [[1.0]]}
      options: [unknown shapes]
  - id: 9f52128f
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: pinv
    framework: tensorflow
    spelling: tf.linalg.pinv
    verdict: wrong
    derivative: forward
    trigger: negative value, rank 2 or more, tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: pinv(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3, 3], data: [[-0.0031585693359375, -0.004299163818359375, -0.0010843276977539062], [-0.0015516281127929688, 0.0007085800170898438, -0.00323486328125], [-0.0004916191101074219, -0.0007638931274414062, -0.001308441162109375]]}
  - id: '33254732'
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: qr
    framework: tensorflow
    spelling: tf.linalg.qr
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: qr(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 1], data: [[9.999999682655225e-21], [6.999999777858658e-21]]}
  - id: 648cb86f
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: qr
    framework: paddle
    spelling: paddle.linalg.qr
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: qr(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 1], data: [[1e-302], [1e-301]]}
  - id: 09e1e414
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: slogdet
    framework: jax
    spelling: jnp.linalg.slogdet
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [forward wrong, forward nonfinite]
    case:
      program: slogdet(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2], data: [[0.0005593299865722656, 8.165836334228516e-06], [0.00022852420806884766, 6.091594696044922e-05]]}
  - id: 52a8ca56
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: det
    framework: paddle
    spelling: paddle.linalg.det
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: det(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[1e-239]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
  - id: 1dde4f00
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: slogdet
    framework: tensorflow
    spelling: tf.linalg.slogdet
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong, jvp wrong, vjp wrong]
    case:
      program: slogdet(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[5.800000035804942e-09, 8.399999806840697e-09], [1.1000000021965661e-08, 9.799999922677216e-09]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
  - id: '18991073'
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: slogdet
    framework: tensorflow
    spelling: tf.linalg.slogdet
    verdict: wrong
    derivative: hvp
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: slogdet(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[2.2e-69, 2.5e-69], [3.2e-69, 3.9e-69]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      tangent:
        x: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: 16a73201
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: matrix_norm
    framework: tensorflow
    spelling: tf.norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: matrix_norm(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[1e+286]]}
  - id: 36feb88c
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: matrix_norm
    framework: paddle
    spelling: paddle.linalg.matrix_norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: matrix_norm(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1], data: [[1e+286]]}
  - id: a1f50db0
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: matrix_norm
    framework: jax
    spelling: jnp.linalg.matrix_norm
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: matrix_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2], data: [[2.0000000818369575e+35, 1.0000000409184788e+35]]}
  - id: fa4bdb3d
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: qr
    framework: tensorflow
    spelling: tf.linalg.qr
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: qr(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 1], data: [[2e+215], [3e+215]]}
  - id: 88131cb9
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: solve_triangular
    framework: torch
    spelling: torch.linalg.solve_triangular
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, negative value, rank 2 or more, unequal shapes, upper given
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [forward nonfinite]
    case:
      program: solve_triangular(a, b, upper=True)
      dtype: float32
      args:
        a: {dtype: float32, shape: [3, 3], data: [[8.89999969568684e+32, 4.000000132725414e+32, 2.000000066362707e+32], [5.999999812231859e+32, 3.099999880419845e+31, 4.7999999271567395e+32], [2.3999999635783698e+32, 1.3000000044501333e+31, 7.800000220128931e+32]]}
        b: {dtype: float32, shape: [3, 1], data: [[6.000000087054548e+36], [-1.9999999867631625e+37], [1.9999999867631625e+37]]}
  - id: 79c90f93
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: svdvals
    framework: tensorflow
    spelling: tf.linalg.svd
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: svdvals(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2], data: [[1e+297, 1e+298]]}
  - id: 7e326f0d
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: matrix_norm
    framework: jax
    spelling: jnp.linalg.matrix_norm
    verdict: nonfinite
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite, hvp nonfinite]
    case:
      program: matrix_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2], data: [[9.999999887266023e-27, 1.0000000195414814e-25]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
  - id: 54e7f59c
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: pinv
    framework: paddle
    spelling: paddle.linalg.pinv
    verdict: nonfinite
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp nonfinite]
    case:
      program: pinv(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[7.9e-122, 6e-122], [1.1e-121, 1.2e-121]]}
      cotangent:
        out: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: 9a7185db
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: det
    framework: torch
    spelling: torch.linalg.det
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more, tiny magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: det(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[2.4e-229, 6e-231], [3.2e-229, 2.5e-229]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      tangent:
        x: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: c68daa39
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: eigvalsh
    framework: jax
    spelling: jnp.linalg.eigvalsh
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, rank 2 or more
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: eigvalsh(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[9999999827968.0]]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1, 1], data: [[1.0]]}
  - id: d5fe2e61
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: svdvals
    framework: tensorflow
    spelling: tf.linalg.svd
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, rank 2 or more
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: svdvals(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[3e+297, 6e+297], [4e+298, 1e+298]]}
      cotangent:
        out: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float64, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: defef98b
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: svdvals
    framework: jax
    spelling: jnp.linalg.svdvals
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more, tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [hvp nonfinite]
    case:
      program: svdvals(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[2.5000000488537034e-26, 2.5999998782445286e-26], [1.4000000766618805e-26, 1.9999999774532045e-26]]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: 194adcbd
    reason: Where the two bounds are equal, neither gets the gradient.
    op: clip
    framework: torch
    spelling: torch.clamp
    verdict: wrong
    derivative: vjp
    trigger: negative value, tie, zero
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: clip(x, low, high)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [-2.0]}
        low: {dtype: float64, shape: [1], data: [0.0]}
        high: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
        low: {dtype: float64, shape: [1], data: [0.0]}
        high: {dtype: float64, shape: [1], data: [0.0]}
  - id: 212bc478
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: clip
    framework: paddle
    spelling: paddle.clip
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: clip(x, low, high)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.5]}
        low: {dtype: float32, shape: [1], data: [-2.0]}
        high: {dtype: float32, shape: [1], data: [0.9800000190734863]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [0.0]}
        low: {dtype: float32, shape: [1], data: [0.0]}
        high: {dtype: float32, shape: [1], data: [0.0]}
  - id: 3be7dac7
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: clip
    framework: paddle
    spelling: paddle.clip
    verdict: missing
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp missing]
    case:
      program: clip(x, low, high)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.5]}
        low: {dtype: float32, shape: [1], data: [-2.0]}
        high: {dtype: float32, shape: [1], data: [0.9800000190734863]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [0.0]}
        low:
        high:
  - id: fe36d1f3
    reason: A NaN in the input is swallowed.
    op: clip
    framework: paddle
    spelling: paddle.clip
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: clip(x, low, high)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [nan]}
        low: {dtype: bfloat16, shape: [1], data: [-2.0]}
        high: {dtype: bfloat16, shape: [1], data: [3.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1], data: [-2.0]}
  - id: 87f3cdfa
    reason: In float16, a power of the inverse spread overflows for a constant channel.
    op: layer_norm
    framework: torch
    spelling: torch.nn.functional.layer_norm
    verdict: nonfinite
    derivative: jvp
    trigger: rank 2 or more, unequal shapes
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [jvp nonfinite]
    case:
      program: layer_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1], data: [[2.0]]}
        weight: {dtype: float16, shape: [1], data: [3.0]}
        bias: {dtype: float16, shape: [1], data: [4.0]}
      tangent:
        x: {dtype: float16, shape: [1, 1], data: [[1.0]]}
        weight: {dtype: float16, shape: [1], data: [1.0]}
        bias: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float16, shape: [1, 1], data: [[nan]]}
  - id: f9840d19
    reason: In float16, a power of the inverse spread overflows for a constant channel.
    op: layer_norm
    framework: torch
    spelling: torch.nn.functional.layer_norm
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more, unequal shapes
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: layer_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1], data: [[2.0]]}
        weight: {dtype: float16, shape: [1], data: [3.0]}
        bias: {dtype: float16, shape: [1], data: [4.0]}
      cotangent:
        out: {dtype: float16, shape: [1, 1], data: [[1.0]]}
      tangent:
        x: {dtype: float16, shape: [1, 1], data: [[1.0]]}
        weight: {dtype: float16, shape: [1], data: [1.0]}
        bias: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1, 1], data: [[nan]]}
        weight: {dtype: float16, shape: [1], data: [nan]}
        bias:
  - id: 5d608c6d
    reason: On a CPU with bfloat16 instructions, the divisor's gradient has the wrong sign.
    op: cosine_similarity
    framework: paddle
    spelling: paddle.nn.functional.cosine_similarity
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp wrong]
    case:
      program: cosine_similarity(x, y)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        y: {dtype: bfloat16, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [1], data: [1.0]}
        y: {dtype: bfloat16, shape: [1], data: [0.66796875]}
  - id: 1dc3d995
    reason: Log-probabilities are clipped at -64.
    op: sparse_cross_entropy
    framework: paddle
    spelling: paddle.nn.functional.cross_entropy
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value, rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: sparse_cross_entropy(logits, labels)
      dtype: float64
      args:
        logits: {dtype: float64, shape: [2, 2], data: [[2.0, 3.0], [4.0, -inf]]}
        labels: {dtype: int64, shape: [2], data: [0, 1]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [2], data: [1.3132616875182226, 64.0]}
  - id: '90136531'
    reason: A Python scalar is rounded to float32 in the static modes.
    op: attention
    framework: paddle
    spelling: paddle.nn.functional.scaled_dot_product_attention
    verdict: wrong
    derivative: vjp
    trigger: rank 3 or more
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: attention(query, key, value)
      dtype: float64
      args:
        query: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[2.0, 2.5], [3.0, 3.5]]]]}
        key: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[4.0, 4.5], [5.0, 5.5]]]]}
        value: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[6.0, 6.5], [7.0, 7.5]]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        query: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[0.05410994208381887, 0.05410994208381828], [0.013985983547824363, 0.013985983547825324]]]]}
        key: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[-0.15017783481109404, -0.18422579762691385], [0.1501778348110974, 0.18422579762691757]]]]}
        value: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[0.04983886096143436, 0.04983886096143436], [1.9501611390385656, 1.9501611390385656]]]]}
  - id: d2485a1b
    reason: With ceil_mode, Inductor's gradient divides by the whole window where only a part lies inside. https://github.com/pytorch/pytorch/issues/198119
    op: avg_pool
    framework: torch
    spelling: torch.nn.functional.avg_pool2d
    verdict: wrong
    derivative: vjp
    trigger: ceil_mode given, rank 3 or more
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: avg_pool(x, 2, 2, ceil_mode=True)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 3, 2], data: [[[[2.0, 3.0], [4.0, 5.0], [6.0, 7.0]]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[1.0], [1.0]]]]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        x: {dtype: float64, shape: [1, 1, 3, 2], data: [[[[0.25, 0.25], [0.25, 0.25], [0.25, 0.25]]]]}
  - id: 9d725147
    reason: In float64, epsilon is rounded to float32.
    op: layer_norm
    framework: paddle
    spelling: paddle.nn.functional.layer_norm
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: layer_norm(x, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2], data: [[2.0, 3.0]]}
        weight: {dtype: float64, shape: [2], data: [4.0, 5.0]}
        bias: {dtype: float64, shape: [2], data: [6.0, 7.0]}
      cotangent:
        out: {dtype: float64, shape: [1, 2], data: [[1.0, 1.0]]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [1, 2], data: [[-3.999759910959089e-05, 3.999759910959089e-05]]}
        weight: {dtype: float64, shape: [2], data: [-0.9999800006004852, 0.9999800006004852]}
        bias: {dtype: float64, shape: [2], data: [1.0, 1.0]}
  - id: 520e23cf
    reason: In float16, a power of the inverse spread overflows for a constant channel.
    op: batch_norm
    framework: torch
    spelling: torch.nn.functional.batch_norm
    verdict: nonfinite
    derivative: jvp
    trigger: rank 2 or more, tie, unequal shapes
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [jvp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2], data: [[2.0, 2.0], [2.0, 2.0]]}
        weight: {dtype: float16, shape: [2], data: [2.0, 2.0]}
        bias: {dtype: float16, shape: [2], data: [2.0, 2.0]}
      tangent:
        x: {dtype: float16, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
        weight: {dtype: float16, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float16, shape: [2], data: [1.0, 1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float16, shape: [2, 2], data: [[nan, nan], [nan, nan]]}
  - id: c496dce1
    reason: In float16, a power of the inverse spread overflows for a constant channel.
    op: group_norm
    framework: torch
    spelling: torch.nn.functional.group_norm
    verdict: nonfinite
    derivative: jvp
    trigger: rank 3 or more, tie, unequal shapes
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [jvp nonfinite]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 2, 1], data: [[[2.0], [2.0]]]}
        weight: {dtype: float16, shape: [2], data: [2.0, 2.0]}
        bias: {dtype: float16, shape: [2], data: [2.0, 2.0]}
      tangent:
        x: {dtype: float16, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
        weight: {dtype: float16, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float16, shape: [2], data: [1.0, 1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float16, shape: [1, 2, 1], data: [[[nan], [nan]]]}
  - id: 1cab1a07
    reason: In float16, a power of the inverse spread overflows for a constant channel.
    op: batch_norm
    framework: tensorflow
    spelling: tf.nn.batch_normalization
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more, tie, unequal shapes
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2], data: [[2.0, 2.0], [2.0, 2.0]]}
        weight: {dtype: float16, shape: [2], data: [2.0, 2.0]}
        bias: {dtype: float16, shape: [2], data: [2.0, 2.0]}
      cotangent:
        out: {dtype: float16, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
      tangent:
        x: {dtype: float16, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
        weight: {dtype: float16, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float16, shape: [2], data: [1.0, 1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [2, 2], data: [[nan, nan], [nan, nan]]}
        weight: {dtype: float16, shape: [2], data: [0.0, 0.0]}
        bias:
  - id: dea155ce
    reason: In float16, a power of the inverse spread overflows for a constant channel.
    op: group_norm
    framework: torch
    spelling: torch.nn.functional.group_norm
    verdict: nonfinite
    derivative: hvp
    trigger: rank 3 or more, tie, unequal shapes
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 2, 1], data: [[[2.0], [2.0]]]}
        weight: {dtype: float16, shape: [2], data: [2.0, 2.0]}
        bias: {dtype: float16, shape: [2], data: [2.0, 2.0]}
      cotangent:
        out: {dtype: float16, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
      tangent:
        x: {dtype: float16, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
        weight: {dtype: float16, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float16, shape: [2], data: [1.0, 1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [1, 2, 1], data: [[[nan], [nan]]]}
        weight: {dtype: float16, shape: [2], data: [nan, nan]}
        bias:
  - id: 2c25ddb1
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: avg_pool
    framework: paddle
    spelling: paddle.nn.functional.avg_pool2d
    verdict: crash
    derivative: forward
    trigger: count_include_pad given, rank 3 or more
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward crash, vjp crash]
    case:
      program: avg_pool(x, 2, 1, count_include_pad=False)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2, 2, 2, 2], data: [[[[2.0, 2.25], [2.5, 2.75]], [[3.0, 3.25], [3.5, 3.75]]], [[[4.0, 4.25], [4.5, 4.75]], [[5.0, 5.25], [5.5, 5.75]]]]}
  - id: e38d5826
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: conv2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d
    verdict: crash
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward crash, vjp crash]
    case:
      program: conv2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
  - id: d89ccff6
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: depthwise_conv2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d
    verdict: crash
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward crash, vjp crash]
    case:
      program: depthwise_conv2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
  - id: 75bd25d3
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: max_pool
    framework: paddle
    spelling: paddle.nn.functional.max_pool2d
    verdict: crash
    derivative: vjp
    trigger: rank 3 or more
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp crash]
    flaky: true
    case:
      program: max_pool(x, 1, 1)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[3.5]]]]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: 9269c7b6
    reason: A second backward pass on the legacy IR crashes the process.
    op: conv1d
    framework: paddle
    spelling: paddle.nn.functional.conv1d
    verdict: crash
    derivative: hvp
    trigger: rank 3 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: conv1d(x, weight)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1], data: [[[2.0]]]}
        weight: {dtype: float64, shape: [1, 1, 1], data: [[[3.0]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 1], data: [[[1.0]]]}
      tangent:
        x: {dtype: float64, shape: [1, 1, 1], data: [[[1.0]]]}
        weight: {dtype: float64, shape: [1, 1, 1], data: [[[1.0]]]}
  - id: bc704c9b
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: avg_pool
    framework: paddle
    spelling: paddle.nn.functional.avg_pool2d
    verdict: timeout
    derivative: vjp
    trigger: count_include_pad given, padding given, rank 3 or more, tie
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp timeout]
    flaky: true
    case:
      program: avg_pool(x, 3, 3, padding=1, count_include_pad=False)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2, 2, 4, 4], data: [[[[2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0]], [[2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0]]], [[[2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0]], [[2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0], [2.0, 2.0, 2.0, 2.0]]]]}
      cotangent:
        out: {dtype: bfloat16, shape: [2, 2, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0]]], [[[1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0]]]]}
  - id: 07cc83ee
    reason: Under jit it asks for a half-precision algorithm that the CPU lacks, though eager mode works.
    op: attention
    framework: jax
    spelling: jax.nn.dot_product_attention
    verdict: error
    derivative: forward
    trigger: rank 3 or more
    targets: [jax.jit]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: ['forward error: JaxRuntimeError INVALID_ARGUMENT Algorithm not supported by the ElementalIrEmitter', 'forward error: ValueError The precision is not supported by dot_general on CPU']
    case:
      program: attention(query, key, value)
      dtype: float16
      args:
        query: {dtype: float16, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        key: {dtype: float16, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
        value: {dtype: float16, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
  - id: 0ec4d696
    reason: With unknown shapes, it takes the square root of -1 for its scale.
    op: attention
    framework: paddle
    spelling: paddle.nn.functional.scaled_dot_product_attention
    verdict: error
    derivative: forward
    trigger: rank 3 or more, unknown shapes
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: AttributeError object has no attribute', 'forward error: TypeError Check data type error for op softmax input x']
    case:
      program: attention(query, key, value)
      dtype: float64
      args:
        query: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        key: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
        value: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
      options: [unknown shapes]
  - id: 409ba5e9
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: conv2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d
    verdict: error
    derivative: forward
    trigger: negative value, rank 3 or more
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: ValueError dst_tensor shall be defined']
    case:
      program: conv2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[2.0, 3.0]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[4.0, -3.0]]]]}
  - id: e828082f
    reason: In bfloat16 the static modes read the weight as float32, and raise.
    op: layer_norm
    framework: paddle
    spelling: paddle.nn.functional.layer_norm
    verdict: error
    derivative: forward
    trigger: rank 2 or more, unequal shapes
    targets: [paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: ValueError The type of data we are trying to retrieve']
    case:
      program: layer_norm(x, weight, bias)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1], data: [[2.0]]}
        weight: {dtype: bfloat16, shape: [1], data: [3.0]}
        bias: {dtype: bfloat16, shape: [1], data: [4.0]}
  - id: e7cd9f22
    reason: The static modes infer the wrong shape for the result.
    op: conv_transpose2d
    framework: paddle
    spelling: paddle.nn.functional.conv2d_transpose
    verdict: error
    derivative: vjp
    trigger: output_padding given, rank 3 or more, stride given, unknown shapes
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: ValueError The fed Variable should have dimensions shape but received']
    case:
      program: conv_transpose2d(x, weight, stride=2, output_padding=1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        weight: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]]]]}
      options: [unknown shapes]
  - id: 53e2be42
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: batch_norm
    framework: tensorflow
    spelling: tf.nn.batch_normalization
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 2 or more, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 1], data: [[2.0], [3.0]]}
        weight: {dtype: float32, shape: [1], data: [inf]}
        bias: {dtype: float32, shape: [1], data: [4.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2, 1], data: [[nan], [nan]]}
  - id: '78723352'
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: batch_norm
    framework: paddle
    spelling: paddle.nn.functional.batch_norm
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 2 or more, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 1], data: [[2.0], [3.0]]}
        weight: {dtype: float32, shape: [1], data: [inf]}
        bias: {dtype: float32, shape: [1], data: [4.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2, 1], data: [[nan], [nan]]}
  - id: fcaf11ae
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: batch_norm
    framework: torch
    spelling: torch.nn.functional.batch_norm
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 2 or more, unequal shapes
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 1], data: [[2.0], [3.0]]}
        weight: {dtype: float32, shape: [1], data: [inf]}
        bias: {dtype: float32, shape: [1], data: [4.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2, 1], data: [[nan], [nan]]}
  - id: 6d3bdaac
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv1d
    framework: tensorflow
    spelling: tf.nn.conv1d
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 3 or more, tie, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: conv1d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 3, 4], data: [[[2.0, 2.0, inf, 2.0], [3.0, inf, 3.0, 3.0], [4.0, 4.0, 4.0, 4.0]]]}
        weight: {dtype: bfloat16, shape: [1, 3, 2], data: [[[2.0, 2.0], [2.0, 2.0], [2.0, 2.0]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 3], data: [[[nan, inf, inf]]]}
  - id: 879bba08
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv1d
    framework: torch
    spelling: torch.nn.functional.conv1d
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 3 or more
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: conv1d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 2], data: [[[2.0, inf]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 2], data: [[[3.0, 4.0]]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 1], data: [[[nan]]]}
  - id: 1af30ff3
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv2d
    framework: torch
    spelling: torch.nn.functional.conv2d
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 3 or more
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: conv2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[2.0, inf]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[3.0, 4.0]]]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[nan]]]]}
  - id: 4db2af4e
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv_transpose2d
    framework: torch
    spelling: torch.nn.functional.conv_transpose2d
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 3 or more
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: conv_transpose2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[2.0, inf]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[3.0, 4.0]]]]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 1, 3], data: [[[[nan, nan, inf]]]]}
  - id: effd3106
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv_transpose2d
    framework: tensorflow
    spelling: tf.nn.conv2d_transpose
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 3 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: conv_transpose2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 2, 1], data: [[[[inf], [2.0]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 2, 1], data: [[[[3.0], [4.0]]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 3, 1], data: [[[[nan], [nan], [8.0]]]]}
  - id: d6e16fc6
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv1d
    framework: tensorflow
    spelling: tf.nn.conv1d
    verdict: nonfinite
    derivative: forward
    trigger: NaN, rank 3 or more, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: conv1d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2, 1, 2], data: [[[2.0, nan]], [[3.0, 5.0]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1], data: [[[4.0]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [2, 1, 2], data: [[[nan, nan]], [[12.0, 20.0]]]}
  - id: 376a10f1
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv2d
    framework: tensorflow
    spelling: tf.nn.conv2d
    verdict: nonfinite
    derivative: forward
    trigger: NaN, rank 3 or more, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: conv2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 2, 2], data: [[[[2.0, nan], [3.0, 5.0]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 2, 2], data: [[[[nan, nan], [12.0, 20.0]]]]}
  - id: 5d30826a
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv2d
    framework: torch
    spelling: torch.nn.functional.conv2d
    verdict: nonfinite
    derivative: forward
    trigger: NaN, padding given, rank 3 or more, unequal shapes
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: conv2d(x, weight, padding=1)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[2.0, nan]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 2, 2], data: [[[[3.0, 4.0], [5.0, 6.0]]]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 2, 3], data: [[[[nan, nan, nan], [nan, nan, nan]]]]}
  - id: 734adbd4
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv_transpose2d
    framework: tensorflow
    spelling: tf.nn.conv2d_transpose
    verdict: nonfinite
    derivative: forward
    trigger: NaN, rank 3 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: conv_transpose2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[2.0, nan]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[3.0, 4.0]]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 1, 3], data: [[[[nan, nan, nan]]]]}
  - id: ac33f4bf
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv_transpose2d
    framework: torch
    spelling: torch.nn.functional.conv_transpose2d
    verdict: nonfinite
    derivative: forward
    trigger: NaN, rank 3 or more
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: conv_transpose2d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[2.0, nan]]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1, 2], data: [[[[3.0, 4.0]]]]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 1, 3], data: [[[[nan, nan, nan]]]]}
  - id: 05d66a16
    reason: The gradient recovers the normalised input from the output, which a large bias or a tiny weight has rounded away.
    op: group_norm
    framework: paddle
    spelling: paddle.nn.functional.group_norm
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: [vjp wrong]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2, 1], data: [[[2.0], [3.0]]]}
        weight: {dtype: float64, shape: [2], data: [4.0, 5.0]}
        bias: {dtype: float64, shape: [2], data: [1.7e+83, 1.8e+83]}
      cotangent:
        out: {dtype: float64, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
  - id: e9ee2302
    reason: The gradient recovers the normalised input from the output, which a large bias or a tiny weight has rounded away.
    op: group_norm
    framework: paddle
    spelling: paddle.nn.functional.group_norm
    verdict: wrong
    derivative: vjp
    trigger: rank 3 or more, tiny magnitude, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 2], data: [[[2.0, 3.0]]]}
        weight: {dtype: float32, shape: [1], data: [9.999999960041972e-12]}
        bias: {dtype: float32, shape: [1], data: [5.0]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 2], data: [[[1.0, 2.0]]]}
  - id: c7aa1703
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: batch_norm
    framework: tensorflow
    spelling: tf.nn.batch_normalization
    verdict: nonfinite
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite, jvp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3, 1], data: [[0.00014412403106689453], [0.0020694732666015625], [0.001262664794921875]]}
        weight: {dtype: float16, shape: [1], data: [2.0]}
        bias: {dtype: float16, shape: [1], data: [6.0]}
      cotangent:
        out: {dtype: float16, shape: [3, 1], data: [[1.0], [1.0], [1.0]]}
  - id: 2756dfae
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: group_norm
    framework: torch
    spelling: torch.nn.functional.group_norm
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [vjp nonfinite]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 2], data: [[[1082130432.0, 12884901888.0]]]}
        weight: {dtype: bfloat16, shape: [1], data: [3.992356626695351e+28]}
        bias: {dtype: bfloat16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1, 2], data: [[[1.0, 1.0]]]}
  - id: 471e8cf0
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: l2_normalize
    framework: tensorflow
    spelling: tf.math.l2_normalize
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude
    targets: [tensorflow.eager, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: l2_normalize(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [9], data: [41.0, 12.0, 3.0, 11.0, 4.0, 44.0, 5.0, 6.0, 23.0]}
      cotangent:
        out: {dtype: float16, shape: [9], data: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
      tangent:
        x: {dtype: float16, shape: [9], data: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - id: c964f5a2
    reason: A constant is rounded to float32 inside a float64 op.
    op: vector_norm
    framework: paddle
    spelling: paddle.linalg.vector_norm
    verdict: wrong
    derivative: forward
    trigger: ord given
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: vector_norm(x, ord=3)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        out: {dtype: float64, shape: [], data: 2.000000041314792}
  - id: 724b5f51
    reason: In float16 the sum overflows before it is divided, though the mean is in range.
    op: nanmean
    framework: tensorflow
    spelling: tf.experimental.numpy.nanmean
    verdict: nonfinite
    derivative: forward
    trigger: large tensor
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [forward nonfinite]
    case:
      program: nanmean(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [32758], recipe: {fill: 2.0}}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float16, shape: [], data: inf}
  - id: 7d154552
    reason: In float16 the sum overflows before it is divided, though the mean is in range.
    op: nanmean
    framework: torch
    spelling: torch.nanmean
    verdict: nonfinite
    derivative: forward
    trigger: large tensor
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [forward nonfinite]
    case:
      program: nanmean(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [32760], recipe: {fill: 2.0}}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float16, shape: [], data: inf}
  - id: 49b99ca4
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    op: vector_norm
    framework: tensorflow
    spelling: tf.norm
    verdict: nonfinite
    derivative: vjp
    trigger: ord given, zero
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: vector_norm(x, ord=3)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: ca355dbc
    reason: Under vmap in float16, the second derivative is NaN for a negative cotangent.
    op: logcumsumexp
    framework: torch
    spelling: torch.logcumsumexp
    verdict: nonfinite
    derivative: hvp
    trigger: negative cotangent
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: logcumsumexp(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [2.0, 3.0]}
      cotangent:
        out: {dtype: float16, shape: [2], data: [1.0, -2.0]}
      tangent:
        x: {dtype: float16, shape: [2], data: [-1.0, -2.0]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        x: {dtype: float16, shape: [2], data: [-0.393310546875, nan]}
  - id: 194b0f1b
    reason: With an int64 axis, the C++ gradient crashes the process.
    op: reduce_mean
    framework: tensorflow
    spelling: tf.reduce_mean
    verdict: crash
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp crash]
    case:
      program: reduce_mean(x, axis=0)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [], data: 1.0}
      options: [int64 tensor attribute]
  - id: fdd3e484
    reason: Under vmap, the second derivative crashes the process.
    op: vector_norm
    framework: torch
    spelling: torch.linalg.vector_norm
    verdict: crash
    derivative: hvp
    trigger: ord given
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp crash]
    case:
      program: vector_norm(x, ord=inf)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: b06c4ecb
    reason: With a zero, the second derivative takes a time that is quadratic in the length.
    op: cumprod
    framework: torch
    spelling: torch.cumprod
    verdict: timeout
    derivative: hvp
    trigger: large tensor, zero
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp timeout]
    flaky: true
  - id: 0689b11b
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_mean
    framework: tensorflow
    spelling: tf.reduce_mean
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute, unknown shapes
    targets: [tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_mean(x, axis=0)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
      options: [int64 tensor attribute, unknown shapes]
  - id: 1ba0885b
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_prod
    framework: tensorflow
    spelling: tf.reduce_prod
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute, unknown shapes
    targets: [tensorflow.cc, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'vjp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_prod(x, axis=0)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
      options: [int64 tensor attribute, unknown shapes]
  - id: 1cf8e365
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_prod
    framework: tensorflow
    spelling: tf.reduce_prod
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: reduce_prod(x, axis=0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      options: [int64 tensor attribute]
  - id: a2ef8dfb
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_sum
    framework: tensorflow
    spelling: tf.reduce_sum
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute, unknown shapes
    targets: [tensorflow.cc, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using', 'vjp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_sum(x, axis=0)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
      options: [int64 tensor attribute, unknown shapes]
  - id: a98afb38
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_sum
    framework: tensorflow
    spelling: tf.reduce_sum
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: reduce_sum(x, axis=0)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
      options: [int64 tensor attribute]
  - id: b181ed50
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_mean
    framework: tensorflow
    spelling: tf.reduce_mean
    verdict: error
    derivative: jvp
    trigger: int64 tensor attribute
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_mean(x, axis=0)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: bfloat16, shape: [1], data: [1.0]}
      options: [int64 tensor attribute]
  - id: dd046674
    reason: The derivative mixes an int64 axis with int32 constants.
    op: reduce_sum
    framework: tensorflow
    spelling: tf.reduce_sum
    verdict: error
    derivative: jvp
    trigger: int64 tensor attribute
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['jvp error: TypeError Tensors in list passed to of Op have types']
    case:
      program: reduce_sum(x, axis=0)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
      options: [int64 tensor attribute]
  - id: 1054a263
    reason: The gradient raises for an empty tensor.
    op: sort
    framework: tensorflow
    spelling: tf.sort
    verdict: error
    derivative: vjp
    trigger: empty tensor
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Requires delta name', 'vjp error: InvalidArgumentError Requires delta']
    case:
      program: sort(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [0], data: []}
      cotangent:
        out: {dtype: float32, shape: [0], data: []}
  - id: 199519bd
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: vector_norm
    framework: torch
    spelling: torch.linalg.vector_norm
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64, bfloat16]
    symptoms: [vjp wrong, jvp wrong, hvp nonfinite, hvp wrong]
    case:
      program: vector_norm(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [3e-257, 1e-257]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
  - id: 7fa45c60
    reason: The weights come from the rounded output, so for large inputs they do not add up to 1.
    op: logsumexp
    framework: torch
    spelling: torch.logsumexp
    verdict: wrong
    derivative: hvp
    trigger: large magnitude
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [hvp wrong]
    case:
      program: logsumexp(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [3], data: [90.0, 3.0, 90.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [], data: 1.0}
      tangent:
        x: {dtype: bfloat16, shape: [3], data: [1.0, 1.0, 1.0]}
  - id: 025d86be
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: vector_norm
    framework: torch
    spelling: torch.linalg.vector_norm
    verdict: nonfinite
    derivative: vjp
    trigger: ord given, tiny magnitude
    targets: [torch.aot_eager, torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite, hvp nonfinite]
    case:
      program: vector_norm(x, ord=3)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0010004043579101562]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
  - id: 56a58026
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: logcumsumexp
    framework: torch
    spelling: torch.logcumsumexp
    verdict: nonfinite
    derivative: jvp
    trigger: large magnitude
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [jvp nonfinite]
    case:
      program: logcumsumexp(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [2.0, 20.0]}
      tangent:
        x: {dtype: float16, shape: [2], data: [1.0, 1.0]}
  - id: 81d9da0b
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: vector_norm
    framework: jax
    spelling: jnp.linalg.vector_norm
    verdict: nonfinite
    derivative: hvp
    trigger: ord given, tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp nonfinite]
    case:
      program: vector_norm(x, ord=3)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2e-74]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: a1b5cb96
    reason: At 0 the second derivative is 0, where it is a half. https://github.com/jax-ml/jax/issues/40627
    op: i0
    framework: jax
    spelling: jnp.i0
    verdict: wrong
    derivative: hvp
    trigger: zero
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: i0(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [0.0]}
  - id: 4d32e373
    reason: Near 0 the first derivative is replaced by a constant, so the second is wrong. https://github.com/jax-ml/jax/pull/40640
    op: i1
    framework: jax
    spelling: jax.scipy.special.i1
    verdict: wrong
    derivative: hvp
    trigger: zero
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: i1(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 7e2bd39f
    reason: Polygamma is wrong for negative arguments.
    op: lgamma
    framework: tensorflow
    spelling: tf.math.lgamma
    verdict: wrong
    derivative: hvp
    trigger: negative value
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [hvp wrong]
    case:
      program: lgamma(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-7.800000190734863]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [-795.7144165039062]}
  - id: 3f185b2d
    reason: Near 0 the first derivative is replaced by a constant, so the second is wrong. https://github.com/jax-ml/jax/pull/40640
    op: i1
    framework: jax
    spelling: jax.scipy.special.i1
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: i1(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.199999978106707e-38]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 09a37516
    reason: Near 0 the first derivative is replaced by a constant, so the second is wrong.
    op: i1e
    framework: jax
    spelling: jax.scipy.special.i1e
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: i1e(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-122]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 2f85304f
    reason: Polygamma is wrong for negative arguments.
    op: lgamma
    framework: jax
    spelling: jax.scipy.special.gammaln
    verdict: wrong
    derivative: hvp
    trigger: large magnitude, negative value
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp wrong]
    case:
      program: lgamma(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-87.72283935546875]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: '9e923562'
    reason: The derivative's formula cancels near zero.
    op: sinc
    framework: jax
    spelling: jnp.sinc
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-83]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 220dc440
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: sinc
    framework: jax
    spelling: jnp.sinc
    verdict: nonfinite
    derivative: forward
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: sinc(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [1.0101904577379033e-39]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: b3390ed4
    reason: Polygamma is wrong for negative arguments.
    op: digamma
    framework: jax
    spelling: jax.scipy.special.digamma
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, negative value
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite, hvp nonfinite, jvp nonfinite]
    case:
      program: digamma(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [-9.296875]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 629a4242
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: ndtri
    framework: jax
    spelling: jax.scipy.special.ndtri
    verdict: nonfinite
    derivative: jvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [jvp nonfinite]
    case:
      program: ndtri(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [5.000000179695649e-37]}
      tangent:
        x: {dtype: float32, shape: [1], data: [101.0]}
  - id: 1175f983
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: i1
    framework: jax
    spelling: jax.scipy.special.i1
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [hvp nonfinite]
    case:
      program: i1(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [87.72283935546875]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [2.0]}
  - id: 87ea1a25
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: i1
    framework: jax
    spelling: jax.scipy.special.i1
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: i1(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.01000213623046875]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [11.0]}
  - id: e93d5b6d
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: i1e
    framework: jax
    spelling: jax.scipy.special.i1e
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: i1e(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.01000213623046875]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [10.0]}
  - id: c547f469
    reason: Polygamma is wrong for negative arguments.
    op: lgamma
    framework: jax
    spelling: jax.scipy.special.gammaln
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, negative value
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: lgamma(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [-10.09375]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
  - id: bba5db13
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: sinc
    framework: jax
    spelling: jnp.sinc
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp nonfinite]
    case:
      program: sinc(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-108]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 09d43c7d
    reason: A second backward pass on the legacy IR crashes the process.
    op: silu
    framework: paddle
    spelling: paddle.nn.functional.silu
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: silu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 3e387e81
    reason: In bfloat16 the static modes read the weight as float32, and raise.
    op: prelu
    framework: paddle
    spelling: paddle.nn.functional.prelu
    verdict: error
    derivative: forward
    trigger: rank 2 or more, unequal shapes
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: ValueError The type of data we are trying to retrieve']
    case:
      program: prelu(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1], data: [[2.0]]}
        weight: {dtype: bfloat16, shape: [1], data: [3.0]}
  - id: d21a70fe
    reason: With unknown shapes, the static modes refuse a weight of unknown size.
    op: prelu
    framework: paddle
    spelling: paddle.nn.functional.prelu
    verdict: error
    derivative: forward
    trigger: rank 2 or more, unequal shapes, unknown shapes
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: ValueError For mode size of weight Alpha must be one']
    case:
      program: prelu(x, weight)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1], data: [[2.0]]}
        weight: {dtype: float32, shape: [1], data: [3.0]}
      options: [unknown shapes]
  - id: c6da6f36
    reason: With oneDNN it raises above rank 5, which the plain kernel takes.
    op: softmax
    framework: tensorflow
    spelling: tf.nn.softmax
    verdict: error
    derivative: forward
    trigger: rank 5 or more
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: ['forward error: AbortedError Input dims must be', 'forward error: AbortedError Input dims must be name']
    case:
      program: softmax(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 1, 1, 1, 1], data: [[[[[[2.0]]]]]]}
  - id: 4248585b
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: gelu
    framework: torch
    spelling: torch.nn.functional.gelu
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [torch.aot_eager, torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float16]
    symptoms: [forward wrong]
    case:
      program: gelu(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, inf]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2], data: [1.9544997215270996, nan]}
  - id: '78357675'
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: gelu
    framework: paddle
    spelling: paddle.nn.functional.gelu
    verdict: wrong
    derivative: forward
    trigger: infinity
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: gelu(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [inf]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1], data: [nan]}
  - id: 5e7a42cc
    reason: A NaN in the input is swallowed.
    op: leaky_relu
    framework: paddle
    spelling: paddle.nn.functional.leaky_relu
    verdict: wrong
    derivative: forward
    trigger: NaN, negative_slope given
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: leaky_relu(x, negative_slope=0.0)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [nan]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1], data: [0.0]}
  - id: 3a681f59
    reason: A NaN in the input is swallowed.
    op: relu6
    framework: paddle
    spelling: paddle.nn.functional.relu6
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: relu6(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [nan]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1], data: [0.0]}
  - id: 940434d4
    reason: A NaN in the input is swallowed.
    op: relu6
    framework: tensorflow
    spelling: tf.nn.relu6
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: relu6(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [nan]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [0.0]}
  - id: d667d926
    reason: With oneDNN, the other elements beside a NaN are 0, and not NaN.
    op: softmax
    framework: tensorflow
    spelling: tf.nn.softmax
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32, float16]
    symptoms: [forward wrong]
    case:
      program: softmax(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [nan, 2.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2], data: [nan, 0.0]}
  - id: cbc1153e
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: mish
    framework: paddle
    spelling: paddle.nn.functional.mish
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp nonfinite]
    case:
      program: mish(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [1.0007358659987432e+21]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: c2e2b606
    reason: A second backward pass on the legacy IR crashes the process.
    op: exp
    framework: paddle
    spelling: paddle.exp
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: exp(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 33dce508
    reason: A NaN in the input is swallowed.
    op: exp
    framework: paddle
    spelling: paddle.exp
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: exp(x)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [nan]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1], data: [inf]}
  - id: ffcfcfb0
    reason: The legacy IR gives no derivative, and no error.
    op: broadcast_to
    framework: paddle
    spelling: paddle.broadcast_to
    verdict: missing
    derivative: vjp
    trigger: rank 0
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp missing]
    case:
      program: broadcast_to(x, ())
      dtype: float32
      args:
        x: {dtype: float32, shape: [], data: 2.0}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        x:
  - id: c88499a6
    reason: With an int64 axis, the C++ gradient crashes the process.
    op: concat
    framework: tensorflow
    spelling: tf.concat
    verdict: crash
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp crash]
    case:
      program: concat([arrays0, arrays1], axis=0)
      dtype: float32
      args:
        arrays0: {dtype: float32, shape: [1], data: [2.0]}
        arrays1: {dtype: float32, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
      options: [int64 tensor attribute]
  - id: 4052a81e
    reason: A second backward pass on the legacy IR crashes the process.
    op: expand_dims
    framework: paddle
    spelling: paddle.unsqueeze
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: expand_dims(x, 0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1, 1], data: [[1.0]]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 6b75539a
    reason: A second backward pass on the legacy IR crashes the process.
    op: pad
    framework: paddle
    spelling: paddle.nn.functional.pad
    verdict: crash
    derivative: hvp
    trigger: rank 3 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: pad(x, ((0, 0), (0, 0), (0, 1), (2, 0)))
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 2, 3], data: [[[[1.0, 1.0, 1.0], [1.0, 1.0, 1.0]]]]}
      tangent:
        x: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: beef70de
    reason: A second backward pass on the legacy IR crashes the process.
    op: squeeze
    framework: paddle
    spelling: paddle.squeeze
    verdict: crash
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp crash]
    case:
      program: squeeze(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 18d3f6b0
    reason: The C++ gradient mixes int32 and int64 shapes.
    op: broadcast_to
    framework: tensorflow
    spelling: tf.broadcast_to
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError Inconsistent values for attr vs while building NodeDef using']
    case:
      program: broadcast_to(x, (1,))
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      options: [int64 tensor attribute]
  - id: 7f405a0f
    reason: The derivative mixes an int64 axis with int32 constants.
    op: concat
    framework: tensorflow
    spelling: tf.concat
    verdict: error
    derivative: vjp
    trigger: int64 tensor attribute
    targets: [tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: TypeError Input of Op has type that does not match']
    case:
      program: concat([arrays0, arrays1], axis=0)
      dtype: float32
      args:
        arrays0: {dtype: float32, shape: [1], data: [2.0]}
        arrays1: {dtype: float32, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
      options: [int64 tensor attribute]
  - id: 91c062d8
    reason: The second backward pass raises on a null tensor.
    op: transpose
    framework: paddle
    spelling: paddle.transpose
    verdict: error
    derivative: hvp
    trigger: any input
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['hvp error: ValueError Required tensor shall not be nullptr but received nullptr', 'hvp error: ValueError The fed Variable should have dimensions shape but received']
    case:
      program: transpose(x, (0,))
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 60fc3a8a
    reason: In float16 the number that to_static uses for "no value" overflows, so a result of [inf] is dropped.
    op: split
    framework: paddle
    spelling: paddle.split
    verdict: error
    derivative: forward
    trigger: infinity
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float16]
    symptoms: ['forward error: TypeError object is not iterable']
    case:
      program: split(x, 2)[1]
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [2.0, inf]}
  - id: 6ab3d368
    reason: If one branch passes no gradient, the other's is dropped too.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: vjp
    trigger: input used again, with stop_gradient
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'cond(k > 0, lambda: stop_gradient(x), lambda: x * x) + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [1.0]}
  - id: 3f9b5001
    reason: The loop overwrites the tensors that it starts from.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: carry passed on unchanged, several carries
    targets: [paddle.eager, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, b, a + b), (0, y, x))'
      dtype: float64
      args:
        y: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
        x: {dtype: float64, shape: [1], data: [3.0]}
      cotangent:
        out0: {dtype: float64, shape: [1], data: [1.0]}
        out1: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        y: {dtype: float64, shape: [1], data: [1.0]}
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 7ca5d3d4
    reason: A second backward pass through a static branch loses terms.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: jvp
    trigger: nested control flow
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp wrong]
    case:
      program: 'switch_case(j, [lambda: x * x, lambda: switch_case(j, [lambda: x * x, lambda: x * x]) * x])'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        j: {dtype: int32, shape: [], data: 1}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [0.0]}
  - id: b0dc4195
    reason: On a CPU with bfloat16 instructions, a negation overwrites its input, which is still needed.
    op: negative
    framework: paddle
    spelling: program
    verdict: wrong
    derivative: forward
    trigger: any input
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward wrong]
    case:
      program: '(lambda t1: (lambda t2: t1)(negative(t1)))(x0 + x0)'
      dtype: bfloat16
      args:
        x0: {dtype: bfloat16, shape: [1], data: [2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu, factor: -1.0}
      observed:
        out: {dtype: bfloat16, shape: [1], data: [-4.0]}
  - id: b1f3b00e
    reason: A later op overwrites the input that control flow passed through.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: forward
    trigger: input used again, k given, negative k, rank 2 or more, with tril
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: 'tril(switch_case(k2, [lambda: (0, x0)[1], lambda: x0 * x0]), k=-1) + x0'
      dtype: float32
      args:
        x0: {dtype: float32, shape: [1, 1], data: [[2.0]]}
        k2: {dtype: int32, shape: [], data: 0}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: float32, shape: [1, 1], data: [[0.0]]}
  - id: 72bd2a74
    reason: A nested branch that returns a value of the outer branch loses its gradient.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: vjp
    trigger: branch returns its input, nested control flow, with switch_case
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'cond(k > 0, lambda: (lambda t1: switch_case(k1, [lambda: t1, lambda: x0 * x0]))(x0 + x0), lambda: x0 * x0)'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k1: {dtype: int32, shape: [], data: 0}
        k: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0: {dtype: float64, shape: [1], data: [0.0]}
  - id: 786276ab
    reason: A branch inside a loop loses the gradient of a captured input.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: nested control flow, with logaddexp, with switch_case
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, switch_case(k1, [lambda: logaddexp(a0, x0), lambda: x0 * x0])), (0, x0))'
      dtype: float32
      args:
        x0: {dtype: float32, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 1}
        k1: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0: {dtype: float32, shape: [1], data: [0.5]}
  - id: ea196dbb
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
    op: scatter_min
    framework: torch
    spelling: torch.scatter_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: arithmetic before
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_min(x0 * x0, k0, x1)
      dtype: float16
      args:
        x0: {dtype: float16, shape: [1], data: [1.3466796875]}
        x1: {dtype: float16, shape: [1], data: [2.0]}
        k0: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.inductor, device: cpu}
      observed:
        x0: {dtype: float16, shape: [1], data: [nan]}
        x1: {dtype: float16, shape: [1], data: [nan]}
  - id: 518a16db
    reason: A loop whose carry gets no gradient from the body aborts the process.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: crash
    derivative: vjp
    trigger: with sign
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp crash]
    case:
      program: 'while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, sign(a0)), (0, x0))'
      dtype: float32
      args:
        x0: {dtype: float32, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: fc7232c8
    reason: Inductor passes no tensor for a constant of rank 2 or more inside a branch.
    op: cond
    framework: torch
    spelling: torch.cond
    verdict: error
    derivative: forward
    trigger: constant branch, rank 2 or more, with segment_mean
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: RuntimeError _torchinductor_pyobject_tensor_data_ptr non tensor input']
    case:
      program: 'cond(k > 0, lambda: [[1.0], [1.0], [1.0]], lambda: segment_mean(x3, k0, num_segments=3))'
      dtype: float32
      args:
        x3: {dtype: float32, shape: [1, 1], data: [[2.0]]}
        k0: {dtype: int32, shape: [1], data: [2]}
        k: {dtype: int32, shape: [], data: 1}
  - id: c68f7f4b
    reason: Compiling one loop that starts from another's result fails an assertion on a symbolic size.
    op: while_loop
    framework: torch
    spelling: torch.while_loop
    verdict: error
    derivative: forward
    trigger: rank 2 or more
    targets: [torch.aot_eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: AssertionError Source of is None when lifting it to input']
    case:
      program: '(lambda t2: while_loop(lambda i1, a1: i1 < k2, lambda i1, a1: (i1 + 1, a1 - t2), (0, t2))[1])(while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, a0 * x0), (0, x0))[1])'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1, 1], data: [[2.0]]}
        k0: {dtype: int32, shape: [], data: 0}
        k2: {dtype: int32, shape: [], data: 0}
  - id: e9c33c2d
    reason: With a carry whose size depends on data, an assertion fails in Inductor.
    op: while_loop
    framework: torch
    spelling: torch.while_loop
    verdict: error
    derivative: forward
    trigger: input used again, with boolean_mask, with reciprocal, with round
    targets: [torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: InductorError AssertionError A subgraph argument other than striding has been']
    case:
      program: 'while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, reciprocal(a0)), (0, boolean_mask(x0, m0)))[1] + round(x0)'
      dtype: bfloat16
      args:
        x0: {dtype: bfloat16, shape: [2], data: [2.0, 3.0]}
        m0: {dtype: bool, shape: [2], data: [true, true]}
        k0: {dtype: int32, shape: [], data: 0}
  - id: 103e540f
    reason: Under XLA, the gradient of a transpose inside a loop needs a constant that the loop does not keep.
    op: scan
    framework: tensorflow
    spelling: tf.scan
    verdict: error
    derivative: vjp
    trigger: rank 2 or more, with log_softmax
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Input to node with op Transpose must be a', 'hvp error: InvalidArgumentError Detected unsupported operations when trying to compile graph on', 'hvp error: InvalidArgumentError Input to node with op Transpose must be a']
    case:
      program: 'scan(lambda a0, s0: (log_softmax(a0, axis=0), a0 * s0), x1, x1)'
      dtype: float32
      args:
        x1: {dtype: float32, shape: [1, 1], data: [[2.0]]}
      cotangent:
        out0: {dtype: float32, shape: [1, 1], data: [[1.0]]}
        out1: {dtype: float32, shape: [1, 1, 1], data: [[[1.0]]]}
  - id: 24f59cfb
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: with tanh
    targets: [paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly', 'vjp error: ValueError The variable should exist']
    case:
      program: 'while_loop(lambda i0, a0: i0 < k2, lambda i0, a0: (i0 + 1, a0 * x0), (0, tanh(x0)))'
      dtype: float32
      args:
        x0: {dtype: float32, shape: [1], data: [2.0]}
        k2: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: 9779fdbc
    reason: With one branch, an input that it returns gets no gradient.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: jvp
    trigger: branch returns its input, several outputs
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp wrong]
    case:
      program: 'switch_case(index, [lambda: (x, x * x)])'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        index: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out0: {dtype: float32, shape: [1], data: [0.0]}
        out1: {dtype: float32, shape: [1], data: [4.0]}
  - id: 52ea9df3
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: forward
    trigger: any input
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: ValueError dst_tensor shall be defined']
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * a * 2.0), (0, x))[1] + z'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 1}
        z: {dtype: bfloat16, shape: [1], data: [3.0]}
  - id: 9068b083
    reason: A NaN in the input is swallowed.
    op: reduce_max
    framework: paddle
    spelling: max
    verdict: wrong
    derivative: forward
    trigger: NaN
    targets: [paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward nonfinite, forward wrong]
    case:
      program: reduce_max(x0)
      dtype: bfloat16
      args:
        x0: {dtype: bfloat16, shape: [2], data: [nan, 2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [], data: 2.0}
  - id: 994310b3
    reason: A loop inside a branch loses track of a carry that it passes on unchanged, and raises.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: forward
    trigger: carry passed on unchanged, nested control flow, several carries, with while_loop
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: RuntimeError The operation pd_op scale is not registered in the']
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, a * b, b), (0, x, 2.0 * x))[1], lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
  - id: 38d7b2b7
    reason: A loop inside a branch loses track of a carry that it passes on unchanged, and raises.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: vjp
    trigger: carry passed on unchanged, nested control flow, several carries, with while_loop
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError input should be in name map']
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, a * b, b), (0, x, 2.0 * x))[1], lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: bf95e1a9
    reason: For an empty tensor it reads a result that was never allocated, though not every time.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: forward
    trigger: empty tensor
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['forward error: RuntimeError Tensor not initialized yet when DenseTensor place is called']
    flaky: true
    case:
      program: 'switch_case(index, [lambda: x * x], default=lambda: x * x)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [0], data: []}
        index: {dtype: int32, shape: [], data: 0}
  - id: fe732261
    reason: The process aborts with a corrupt heap, though not every time.
    op: take
    framework: paddle
    spelling: paddle.index_select
    verdict: crash
    derivative: vjp
    trigger: duplicate indices, int32 indices, negative cotangent, negative value, rank 3 or more, zero cotangent
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp crash]
    flaky: true
    case:
      program: take(x, indices, axis=1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [4, 5, 3], data: [[[-0.1909593939781189, -1.740174412727356, -1.7401760816574097], [2.0896918773651123, -1.7785030603408813, 2.089694023132324], [-0.9080419540405273, -0.908042848110199, 2.5897958278656006], [1.580420732498169, 1.5804224014282227, -0.11483859270811081], [-0.32718831300735474, 2.8952953815460205, -0.327188640832901]], [[2.5948703289031982, 2.594867706298828, -1.9612553119659424], [-1.0155444145202637, 2.7253313064575195, -1.0155434608459473], [0.6455320715904236, 0.6455326676368713, -0.3497021198272705], [-0.28160324692726135, 2.466628074645996, -0.2816029489040375], [-2.531393051147461, 2.9094438552856445, 2.9094409942626953]], [[0.7769069671630859, 0.776907742023468, 2.2130112648010254], [-1.5703290700912476, 1.9293357133865356, 1.9293336868286133], [0.9513118267059326, 1.200278401374817, 0.9513108730316162], [2.958360433578491, -1.5548503398895264, 2.958357334136963], [-0.3530113399028778, 0.8844600319862366, -0.35301098227500916]], [[2.656543254852295, -0.7951687574386597, 2.656540632247925], [-0.5717210173606873, 2.957040309906006, -0.571721613407135], [-2.194733142852783, 1.9154343605041504, 1.9154324531555176], [-2.5353097915649414, 2.524174213409424, -2.5353121757507324], [2.8995718955993652, 2.899568796157837, 1.0339349508285522]]]}
        indices: {dtype: int32, shape: [5], data: [2, 2, 2, 2, 1]}
      cotangent:
        out: {dtype: float32, shape: [4, 5, 3], data: [[[-0.9216692447662354, 0.0, 1.5558669567108154], [0.7066482901573181, 0.0, -1.631500244140625], [-1.2694332599639893, 0.9047001600265503, 0.0], [0.0, -0.7935897707939148, 0.0], [0.0, 1.8208444118499756, 1.7072653770446777]], [[-1.1641473770141602, 1.154260516166687, 0.0], [0.0, 1.540117859840393, 0.0], [1.6199005842208862, 1.4393770694732666, -1.37493097782135], [-1.06825590133667, 1.7938312292099, 0.6538612842559814], [-0.7802130579948425, 0.68675297498703, 1.8378044366836548]], [[-1.4168574810028076, 0.0, 1.0463448762893677], [0.0, 0.7503573298454285, 0.7592438459396362], [-0.5962106585502625, -1.025362491607666, -1.2499363422393799], [1.5251407623291016, 0.0, 0.7418469190597534], [1.1188702583312988, 1.3748798370361328, 1.0711475610733032]], [[-0.8140620589256287, 0.0, 0.0], [1.3013395071029663, 0.0, -1.473569393157959], [0.0, 0.0, 1.9061449766159058], [0.0, 0.0, 0.0], [-0.8206292986869812, -1.8648582696914673, 0.0]]]}
  - id: b90c79f7
    reason: A later op overwrites the input that control flow passed through.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: forward
    trigger: input used again, with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: 'switch_case(k0, [lambda: x0 * x0, lambda: stop_gradient(x0)]) * x0 + x0'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 1}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [8.0]}
  - id: c36921f4
    reason: A nested branch that returns a value of the outer branch loses its gradient.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: wrong
    derivative: vjp
    trigger: branch returns its input, nested control flow
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'cond(k > 0, lambda: x0 * x0, lambda: (lambda t1: cond(k_ > 0, lambda: x0 * x0, lambda: t1))(2.0 * x0))'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
        k_: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0: {dtype: float64, shape: [1], data: [0.0]}
  - id: 3ff9c43b
    reason: If one branch passes no gradient, the other's is dropped too.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: vjp
    trigger: input used again, with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'switch_case(k0, [lambda: x0 * x0, lambda: stop_gradient(x0), lambda: x0 * x0]) + x0'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0: {dtype: float64, shape: [1], data: [1.0]}
  - id: b6352a44
    reason: A branch that returns its input loses its gradient if the input is used again.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: vjp
    trigger: branch returns its input, input used again, with where
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'where(m1, switch_case(k1, [lambda: x0], default=lambda: x0 - x0), x0)'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k1: {dtype: int32, shape: [], data: 0}
        m1: {dtype: bool, shape: [], data: false}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0: {dtype: float64, shape: [1], data: [0.0]}
  - id: 4b9cb9e0
    reason: A branch inside a loop loses the gradient of a captured input.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: branch returns its input, nested control flow, with switch_case
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, switch_case(k1, [lambda: a0, lambda: x0 * x0])), (0, x0))'
      dtype: float32
      args:
        x0: {dtype: float32, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 1}
        k1: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0: {dtype: float32, shape: [1], data: [0.0]}
  - id: f2f506aa
    reason: A branch inside a loop loses the gradient of a captured input.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: wrong
    derivative: vjp
    trigger: nested control flow, with cond, with gather
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, cond(k > 0, lambda: x0 * x0, lambda: gather(a0, k4))), (0, x0))'
      dtype: float32
      args:
        x0: {dtype: float32, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 1}
        k4: {dtype: int32, shape: [1], data: [0]}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0: {dtype: float32, shape: [1], data: [0.0]}
  - id: a49ad3fe
    reason: If one branch passes no gradient, the other's is dropped too.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: missing
    derivative: vjp
    trigger: constant branch, with reduce_min
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp missing]
    case:
      program: 'switch_case(k0, [lambda: reduce_min(x0), lambda: 1.0, lambda: reduce_min(x0)])'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0:
  - id: f00192df
    reason: Control flow overwrites the result of a reduction, which its gradient still compares with the input.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: nonfinite
    derivative: vjp
    trigger: branch returns its input, with reduce_min
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp nonfinite]
    flaky: true
    case:
      program: '(lambda t1: cond(k > 0, lambda: t1, lambda: t1) * 2.0)(reduce_min(x))'
      dtype: float32
      args:
        k: {dtype: int32, shape: [], data: 0}
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
  - id: 6bc18bb9
    reason: Control flow overwrites the result of a reduction, which its gradient still compares with the input.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: nonfinite
    derivative: vjp
    trigger: with reduce_min
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: '(lambda t0: while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, a0 - t0), (0, t0))[1] + x0)(reduce_min(x0))'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.static, device: cpu}
      observed:
        x0: {dtype: float64, shape: [1], data: [nan]}
  - id: 1d73d819
    reason: A loop whose carry gets no gradient from the body aborts the process.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: crash
    derivative: vjp
    trigger: with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp crash, hvp crash, jvp crash]
    case:
      program: 'while_loop(lambda i0, a0: i0 < k1, lambda i0, a0: (i0 + 1, stop_gradient(a0)), (0, x2))'
      dtype: float64
      args:
        x2: {dtype: float64, shape: [1], data: [2.0]}
        k1: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: dc9f4af9
    reason: A later op reads a shape that control flow has overwritten, though not every time.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: forward
    trigger: branch returns its input, input used again, keepdims given, with reduce_min, with while_loop
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['forward error: ValueError The axis range must be but axis is Please']
    flaky: true
    case:
      program: '(lambda t2: reduce_min(x0) * switch_case(k2, [lambda: x0, lambda: t2]))(while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, reduce_min(a0, keepdims=True)), (0, x0))[1])'
      dtype: float32
      args:
        x0: {dtype: float32, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 0}
        k2: {dtype: int32, shape: [], data: 0}
  - id: 36e7484f
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: with reduce_max
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly', 'vjp error: RuntimeError DenseTensor shouldn t be null']
    case:
      program: 'while_loop(lambda i0, a0: i0 < k1, lambda i0, a0: (i0 + 1, a0 * a0), (0, reduce_max(x0)))'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k1: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
  - id: 5c31b382
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: keepdims given, with reduce_max
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly']
    case:
      program: 'while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, a0 * x0), (0, reduce_max(x0, keepdims=True)))'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 795eb3fd
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: rank 2 or more, unequal shapes, with reduce_min, with where
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly']
    case:
      program: 'while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, where(m1, a0, x3)), (0, reduce_min(x0, axis=0)))'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1, 1], data: [[2.0]]}
        k0: {dtype: int32, shape: [], data: 0}
        m1: {dtype: bool, shape: [], data: false}
        x3: {dtype: float64, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 8a20e35d
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: keepdims given, with reduce_min
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly']
    case:
      program: 'while_loop(lambda i0, a0: i0 < k0, lambda i0, a0: (i0 + 1, a0 * x0), (0, reduce_min(x0, keepdims=True)))'
      dtype: float64
      args:
        x0: {dtype: float64, shape: [1], data: [2.0]}
        k0: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: c4e53de2
    reason: At the threshold it gives x, where its documentation says 0.
    op: hard_shrink
    framework: paddle
    spelling: paddle.nn.functional.hardshrink
    verdict: wrong
    derivative: forward
    trigger: lambd given, ±1
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: hard_shrink(x, lambd=1.0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 2a36ffc0
    reason: Polygamma is wrong for negative arguments.
    op: digamma
    framework: tensorflow
    spelling: tf.math.digamma
    verdict: wrong
    derivative: vjp
    trigger: negative value
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [hvp wrong, jvp wrong, vjp wrong]
    case:
      program: digamma(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-7.400000095367432]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [10.205392837524414]}
  - id: 5c9cc622
    reason: Polygamma is wrong for negative arguments.
    op: digamma
    framework: paddle
    spelling: paddle.digamma
    verdict: wrong
    derivative: vjp
    trigger: negative value
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp wrong]
    case:
      program: digamma(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-7.400000095367432]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [10.205392837524414]}
  - id: 22a1ea1a
    reason: Under XLA, the gradient of an empty slice with a step has the wrong shape.
    op: slice
    framework: tensorflow
    spelling: x[a:b:c]
    verdict: wrong
    derivative: vjp
    trigger: start given, step given
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: slice(x, start=1, step=2)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [0], data: []}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.xla, device: cpu}
      observed:
        x: {dtype: float32, shape: [2], data: [0.0, 0.0]}
  - id: 313dad6a
    reason: The gradient of the spectral norm is NaN for a matrix of low rank, though the largest singular value is simple.
    op: matrix_norm
    framework: paddle
    spelling: paddle.linalg.matrix_norm
    verdict: nonfinite
    derivative: vjp
    trigger: ord given, rank 2 or more, singular matrix, tie
    targets: [paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp nonfinite]
    case:
      program: matrix_norm(x, ord=2)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 3], data: [[3.0, 3.0, 6.0], [3.0, 3.0, 6.0]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [2, 3], data: [[nan, nan, nan], [nan, nan, nan]]}
  - id: 1167d33a
    reason: For an exponent of 0 the gradient at 0 is 0 times infinity.
    op: power
    framework: tensorflow
    spelling: operator
    verdict: nonfinite
    derivative: vjp
    trigger: zero
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite, hvp nonfinite]
    case:
      program: power(x, [0.0])
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
  - id: 78f7c575
    reason: The jvp of an empty segment is NaN.
    op: segment_mean
    framework: tensorflow
    spelling: tf.math.segment_mean
    verdict: nonfinite
    derivative: jvp
    trigger: duplicate indices
    targets: [tensorflow.eager, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp nonfinite]
    case:
      program: segment_mean(x, ids, num_segments=3)
      dtype: float64
      args:
        x: {dtype: float64, shape: [3], data: [2.0, 3.0, 4.0]}
        ids: {dtype: int64, shape: [3], data: [1, 1, 2]}
      tangent:
        x: {dtype: float64, shape: [3], data: [1.0, 1.0, 1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [3], data: [nan, 1.0, 1.0]}
  - id: 8d30a6fe
    reason: At a vector of zeros the second derivative is NaN, though epsilon makes the function linear there.
    op: l2_normalize
    framework: torch
    spelling: torch.nn.functional.normalize
    verdict: nonfinite
    derivative: hvp
    trigger: eps given, zero
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: l2_normalize(x, eps=2.0)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: 1d67dc2b
    reason: For an exponent of 0 the gradient at 0 is 0 times infinity.
    op: power
    framework: paddle
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: Python scalar, zero
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, 0.0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
  - id: a25b208f
    reason: The process aborts with a corrupt heap, though not every time.
    op: gather
    framework: paddle
    spelling: paddle.gather
    verdict: crash
    derivative: vjp
    trigger: arithmetic before, duplicate indices, negative cotangent, rank 3 or more, scalar that float32 cannot hold, tie, zero
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp crash]
    flaky: true
    case:
      program: gather(params * 1.3 + 0.7, indices, axis=2)
      dtype: bfloat16
      args:
        params: {dtype: bfloat16, shape: [5, 4, 3], data: [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]}
        indices: {dtype: int64, shape: [2], data: [0, 0]}
      cotangent:
        out: {dtype: bfloat16, shape: [5, 4, 2], data: [[[0.8203125, -1.3203125], [1.515625, 1.2578125], [-1.625, -1.25], [-0.68359375, -1.8515625]], [[-1.34375, 1.9296875], [0.53125, -1.578125], [1.2578125, 1.734375], [1.3046875, -1.34375]], [[1.3984375, -1.2578125], [-0.87109375, -1.1015625], [-1.6640625, -1.2109375], [1.453125, 0.57421875]], [[-1.125, -1.6796875], [-0.56640625, 1.625], [-1.984375, -1.2734375], [-1.421875, -1.328125]], [[-0.73828125, 1.2578125], [1.8203125, 1.7109375], [1.3359375, -0.5234375], [1.9140625, -0.7578125]]]}
  - id: d1d69827
    reason: The C++ gradient ignores the dilation.
    op: conv2d
    framework: tensorflow
    spelling: tf.nn.conv2d
    verdict: error
    derivative: vjp
    trigger: dilation given, rank 3 or more, unequal shapes
    targets: [tensorflow.cc]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: AbortedError Operation received an exception Status message could not create', 'vjp error: InvalidArgumentError Size of out_backprop doesn t match computed actual computed']
    case:
      program: conv2d(x, weight, dilation=2)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1, 3, 1], data: [[[[2.0], [3.0], [4.0]]]]}
        weight: {dtype: float16, shape: [1, 1, 2, 1], data: [[[[5.0], [6.0]]]]}
      cotangent:
        out: {dtype: float16, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: e37d3ee6
    reason: The second backward pass raises on a null tensor.
    op: power
    framework: paddle
    spelling: operator
    verdict: error
    derivative: jvp
    trigger: Python scalar
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['jvp error: RuntimeError The output DenseTensor DX can not be nullptr']
    case:
      program: power(x, 3.0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 186daf7c
    reason: Log-probabilities are clipped at -64.
    op: cross_entropy
    framework: paddle
    spelling: paddle.nn.functional.cross_entropy
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value, rank 2 or more, zero, ±1
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: cross_entropy(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1, 2], data: [[-inf, 2.0]]}
        target: {dtype: float32, shape: [1, 2], data: [[1.0, 0.0]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [64.0]}
  - id: d2d432f9
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: max_pool
    framework: paddle
    spelling: paddle.nn.functional.max_pool2d
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value, rank 3 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: max_pool(x, 1, 1)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[-inf]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[-3.4028234663852886e+38]]]]}
  - id: '93055023'
    reason: A NaN in the input is swallowed.
    op: std
    framework: paddle
    spelling: paddle.std
    verdict: wrong
    derivative: forward
    trigger: NaN, rank 0
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: std(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [], data: nan}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [], data: 0.0}
  - id: b3bea22f
    reason: From 4,096 elements on, the reduction swallows a NaN.
    op: vector_norm
    framework: jax
    spelling: jnp.linalg.vector_norm
    verdict: wrong
    derivative: forward
    trigger: NaN, large tensor, ord given
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: vector_norm(x, ord=inf)
      dtype: float64
      args:
        x: {dtype: float64, shape: [4096], recipe: {fill: 2.0, at: [[2278, nan]]}}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [], data: 2.0}
  - id: c364ede6
    reason: With an empty operand, the other's gradient is uninitialised memory.
    op: outer
    framework: paddle
    spelling: paddle.outer
    verdict: wrong
    derivative: vjp
    trigger: empty tensor, unequal shapes
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp wrong]
    flaky: true
    case:
      program: outer(x, y)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [5], data: [2.0, 3.0, 4.0, 5.0, 6.0]}
        y: {dtype: bfloat16, shape: [0], data: []}
      cotangent:
        out: {dtype: bfloat16, shape: [5, 0], data: [[], [], [], [], []]}
  - id: e2420751
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv1d
    framework: tensorflow
    spelling: tf.nn.conv1d
    verdict: nonfinite
    derivative: forward
    trigger: infinity, rank 3 or more, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [forward nonfinite]
    case:
      program: conv1d(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 3], data: [[[2.0, inf, 3.0]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 1], data: [[[4.0]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: bfloat16, shape: [1, 1, 3], data: [[[nan, inf, 12.0]]]}
  - id: 40e40c81
    reason: Backward finds its index overwritten in memory, though not every time.
    op: take
    framework: paddle
    spelling: paddle.index_select
    verdict: error
    derivative: vjp
    trigger: NaN, duplicate indices, large tensor, negative axis, negative cotangent, negative value, rank 3 or more
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: ['vjp error: ValueError Variable value of OP expected and but got Please']
    flaky: true
  - id: b228c663
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: solve
    framework: tensorflow
    spelling: tf.linalg.solve
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude, unequal shapes
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong, jvp wrong]
    case:
      program: solve(a, b)
      dtype: float64
      args:
        a: {dtype: float64, shape: [2, 2], data: [[6e-188, 1e-187], [1e-188, 7e-188]]}
        b: {dtype: float64, shape: [2, 1], data: [[2.0], [3.0]]}
  - id: dd898314
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: solve
    framework: tensorflow
    spelling: tf.linalg.solve
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [forward wrong]
    case:
      program: solve(a, b)
      dtype: float32
      args:
        a: {dtype: float32, shape: [2, 2], data: [[3.0000000565330046e-31, 8.899999689680211e-31], [1.2999999853144903e-30, 8.600000365813634e-31]]}
        b: {dtype: float32, shape: [2, 2], data: [[2.0, 3.0], [4.0, 5.0]]}
  - id: f1de8f3c
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: xdivy
    framework: tensorflow
    spelling: tf.math.xdivy
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp wrong]
    case:
      program: xdivy(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [1000.0]}
        y: {dtype: float16, shape: [1], data: [300.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: ac8aee6d
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: xdivy
    framework: tensorflow
    spelling: tf.math.xdivy
    verdict: wrong
    derivative: jvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [jvp wrong]
    case:
      program: xdivy(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [0.0004000663757324219]}
        y: {dtype: float16, shape: [1], data: [0.000370025634765625]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
  - id: 01e475a8
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: xdivy
    framework: tensorflow
    spelling: tf.math.xdivy
    verdict: wrong
    derivative: hvp
    trigger: large magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp wrong]
    case:
      program: xdivy(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [70.0]}
        y: {dtype: float16, shape: [1], data: [17.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
  - id: 7bf2e74c
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: attention
    framework: jax
    spelling: jax.nn.dot_product_attention
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 3 or more
    targets: [jax.jit]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [forward nonfinite]
    case:
      program: attention(query, key, value)
      dtype: bfloat16
      args:
        query: {dtype: bfloat16, shape: [1, 1, 2, 2], data: [[[[1.2321848580485677e+19, 1.2033618204333965e+19], [1.0304235947423695e+19, 1.2177733392409821e+19]]]]}
        key: {dtype: bfloat16, shape: [1, 1, 2, 2], data: [[[[2.0, 3.0], [4.0, 5.0]]]]}
        value: {dtype: bfloat16, shape: [1, 1, 2, 2], data: [[[[6.0, 6.5], [7.0, 7.5]]]]}
  - id: 532530d4
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: slogdet
    framework: jax
    spelling: jnp.linalg.slogdet
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite]
    case:
      program: slogdet(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[1.7e+173, 1.6e+173], [1.1e+173, 8.5e+172]]}
  - id: 7e08f979
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: vector_norm
    framework: jax
    spelling: jnp.linalg.vector_norm
    verdict: nonfinite
    derivative: vjp
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32]
    symptoms: [vjp nonfinite]
    case:
      program: vector_norm(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [7.000000092727199e-32, 4.999999898305949e-32]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
  - id: 2033479c
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: hypot
    framework: tensorflow
    spelling: tf.experimental.numpy.hypot
    verdict: nonfinite
    derivative: jvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [jvp nonfinite]
    case:
      program: hypot(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [1.0013580322265625e-05]}
        y: {dtype: float16, shape: [1], data: [1.0132789611816406e-06]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [1.0]}
  - id: 1ca4b72c
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: power
    framework: tensorflow
    spelling: operator
    verdict: nonfinite
    derivative: jvp
    trigger: tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [jvp nonfinite]
    case:
      program: power(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.199999978106707e-38]}
        y: {dtype: float32, shape: [1], data: [0.0]}
      tangent:
        x: {dtype: float32, shape: [1], data: [713.0]}
        y: {dtype: float32, shape: [1], data: [6.0]}
  - id: 363494d8
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: batch_norm
    framework: tensorflow
    spelling: tf.nn.batch_normalization
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, rank 2 or more, unequal shapes
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64, bfloat16, float32]
    symptoms: [hvp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [3, 1], data: [[3e+94], [4e+95], [8e+94]]}
        weight: {dtype: float64, shape: [1], data: [1e+204]}
        bias: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [3, 1], data: [[1.0], [1.0], [1.0]]}
      tangent:
        x: {dtype: float64, shape: [3, 1], data: [[1.0], [1.0], [1.0]]}
        weight: {dtype: float64, shape: [1], data: [1.0]}
        bias: {dtype: float64, shape: [1], data: [1.0]}
  - id: e62aeff2
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: group_norm
    framework: torch
    spelling: torch.nn.functional.group_norm
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp nonfinite]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2, 2], data: [[[5.3e+89, 8.2e+89], [5.7e+88, 1.6e+90]]]}
        weight: {dtype: float64, shape: [2], data: [1e+160, 1e+159]}
        bias: {dtype: float64, shape: [2], data: [2.0, 3.0]}
      cotangent:
        out: {dtype: float64, shape: [1, 2, 2], data: [[[1.0, 1.0], [1.0, 1.0]]]}
      tangent:
        x: {dtype: float64, shape: [1, 2, 2], data: [[[1.0, 1.0], [1.0, 1.0]]]}
        weight: {dtype: float64, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float64, shape: [2], data: [1.0, 1.0]}
  - id: 649c3b16
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: hypot
    framework: torch
    spelling: torch.hypot
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: hypot(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [6.103515625e-05]}
        y: {dtype: float16, shape: [1], data: [0.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [2.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [14.0]}
        y: {dtype: float16, shape: [1], data: [2.0]}
  - id: 7260f7c9
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: hypot
    framework: paddle
    spelling: paddle.hypot
    verdict: nonfinite
    derivative: hvp
    trigger: tiny magnitude
    targets: [paddle.eager, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp nonfinite]
    case:
      program: hypot(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [9.999999999999999e-274]}
        y: {dtype: float64, shape: [1], data: [1e-156]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: 0b762ac1
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: matrix_norm
    framework: torch
    spelling: torch.linalg.matrix_norm
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, ord given, rank 2 or more
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [hvp nonfinite]
    case:
      program: matrix_norm(x, ord='nuc')
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[3.0000000608584343e+33, 1.9999999889914546e+33], [7.999999955965818e+33, 4.999999895107384e+33]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: 3ac3741e
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: power
    framework: paddle
    spelling: operator
    verdict: nonfinite
    derivative: hvp
    trigger: Python scalar, tiny magnitude
    targets: [paddle.eager]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: power(x, 0.0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-200]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
  - id: 58b8f2af
    reason: 'Forward over reverse leaves a residue that does not scale with the tangent: zero tangents give a non-zero answer.'
    op: group_norm
    framework: torch
    spelling: torch.nn.functional.group_norm
    verdict: wrong
    derivative: hvp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [torch.vmap, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64, float32]
    symptoms: [hvp wrong]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2, 1], data: [[[5.3e+89], [5.7e+88]]]}
        weight: {dtype: float64, shape: [2], data: [1e+160, 1e+159]}
        bias: {dtype: float64, shape: [2], data: [2.0, 3.0]}
      cotangent:
        out: {dtype: float64, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
      tangent:
        x: {dtype: float64, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
        weight: {dtype: float64, shape: [2], data: [1.0, 1.0]}
        bias: {dtype: float64, shape: [2], data: [1.0, 1.0]}
  - id: 252db6f4
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: rms_norm
    framework: torch
    spelling: torch.nn.functional.rms_norm
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [vjp nonfinite, jvp wrong]
    case:
      program: rms_norm(x, weight)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999980506448e+18]}
        weight: {dtype: float32, shape: [1], data: [1.0000000138484279e+24]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: b94dbef6
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: batch_norm
    framework: tensorflow
    spelling: tf.nn.batch_normalization
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 2 or more, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite, hvp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3, 1], data: [[2.0], [3.0], [41.0]]}
        weight: {dtype: float16, shape: [1], data: [1700.0]}
        bias: {dtype: float16, shape: [1], data: [6.0]}
      cotangent:
        out: {dtype: float16, shape: [3, 1], data: [[1.0], [2.0], [3.0]]}
  - id: fa1624b8
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: batch_norm
    framework: tensorflow
    spelling: tf.nn.batch_normalization
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, negative cotangent, negative value, rank 2 or more, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite, hvp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [3, 3], data: [[2.0, 26.0, 2.5], [-13.0, 24.0, 3.25], [3.5, -28.0, 4.0]]}
        weight: {dtype: float16, shape: [3], data: [19.0, 53.0, 46.0]}
        bias: {dtype: float16, shape: [3], data: [5.0, 5.25, 5.5]}
      cotangent:
        out: {dtype: float16, shape: [3, 3], data: [[0.1656494140625, -5.5078125, -0.537109375], [9.1640625, -0.413330078125, 11.0546875], [-0.0521240234375, 31.921875, -1.173828125]]}
  - id: ca960a4c
    reason: In float16, a power of the inverse spread overflows for a constant channel.
    op: batch_norm
    framework: tensorflow
    spelling: tf.nn.batch_normalization
    verdict: nonfinite
    derivative: vjp
    trigger: negative cotangent, rank 2 or more, tie, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2, 2], data: [[2.0, 1.158203125], [3.0, 1.158203125]]}
        weight: {dtype: float16, shape: [2], data: [2.0, 2.0]}
        bias: {dtype: float16, shape: [2], data: [2.0, 2.0]}
      cotangent:
        out: {dtype: float16, shape: [2, 2], data: [[-1.0, -2.0], [4.0, 5.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [2, 2], data: [[0.0, nan], [0.0, nan]]}
        weight: {dtype: float16, shape: [2], data: [5.0, -0.6171875]}
        bias: {dtype: float16, shape: [2], data: [3.0, 3.0]}
  - id: 32aa116f
    reason: A constant is rounded to float32 inside a float64 op.
    op: gelu
    framework: tensorflow
    spelling: tf.nn.gelu
    verdict: wrong
    derivative: forward
    trigger: any input
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: gelu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1.3]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu, factor: 1.0}
      observed:
        out: {dtype: float64, shape: [1], data: [1.1741593650821927]}
  - id: c31582c8
    reason: A constant is rounded to float32 inside a float64 op.
    op: gelu
    framework: tensorflow
    spelling: tf.nn.gelu
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [jvp wrong, vjp wrong]
    case:
      program: gelu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu, factor: 1.0}
      observed:
        x: {dtype: float64, shape: [1], data: [1.085231804774261]}
  - id: 8b67ec08
    reason: A constant is rounded to float32 inside a float64 op.
    op: hard_sigmoid
    framework: paddle
    spelling: paddle.nn.functional.hardsigmoid
    verdict: wrong
    derivative: forward
    trigger: any input
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: hard_sigmoid(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu, factor: 1.0}
      observed:
        out: {dtype: float64, shape: [1], data: [0.8333333432674408]}
  - id: b36f1b3f
    reason: The softmax is computed in float32 inside a float64 op.
    op: masked_attention
    framework: jax
    spelling: jax.nn.dot_product_attention
    verdict: wrong
    derivative: forward
    trigger: rank 3 or more, unequal shapes
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite, forward wrong, jvp wrong]
    case:
      program: masked_attention(query, key, value, mask)
      dtype: float64
      args:
        query: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        key: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[3.0], [4.0]]]]}
        value: {dtype: float64, shape: [1, 1, 2, 1], data: [[[[5.0], [6.0]]]]}
        mask: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[7.0]]]]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[5.880796730518341]]]]}
  - id: 380adc3b
    reason: Under vmap both branches run, and a NaN leaks from the one that was not taken.
    op: switch_case
    framework: torch
    spelling: nested torch.cond
    verdict: nonfinite
    derivative: vjp
    trigger: untaken branch that is not finite
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: 'switch_case(index, [lambda: 2.0 * x], default=lambda: x * x)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [nan]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.vmap, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
  - id: d69f8b46
    reason: At a singular matrix the second derivative is NaN, though the determinant is a polynomial.
    op: det
    framework: torch
    spelling: torch.linalg.det
    verdict: nonfinite
    derivative: hvp
    trigger: rank 2 or more, singular matrix, tie, zero
    targets: [torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp nonfinite]
    case:
      program: det(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[0.0, 0.0], [0.0, 0.0]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [2, 2], data: [[nan, nan], [nan, nan]]}
  - id: d2c9d9fa
    reason: On the legacy IR the Python wrapper itself fails.
    op: masked_attention
    framework: paddle
    spelling: paddle.nn.functional.scaled_dot_product_attention
    verdict: error
    derivative: forward
    trigger: rank 3 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['forward error: AttributeError object has no attribute']
    case:
      program: masked_attention(query, key, value, mask)
      dtype: float64
      args:
        query: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
        key: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[3.0]]]]}
        value: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
        mask: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[5.0]]]]}
  - id: d36663f4
    reason: A logit more than 64 below the largest is raised to that, so a masked class keeps a probability.
    op: cross_entropy
    framework: paddle
    spelling: paddle.nn.functional.cross_entropy
    verdict: wrong
    derivative: forward
    trigger: infinity, negative value, rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: cross_entropy(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1, 2], data: [[2.0, -inf]]}
        target: {dtype: float32, shape: [1, 2], data: [[0.25, 0.75]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [48.0]}
  - id: 13b48be4
    reason: A logit more than 64 below the largest is raised to that, so a masked class keeps a probability.
    op: sparse_cross_entropy
    framework: paddle
    spelling: paddle.nn.functional.cross_entropy
    verdict: wrong
    derivative: vjp
    trigger: infinity, negative value, rank 2 or more
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp wrong]
    case:
      program: sparse_cross_entropy(logits, labels)
      dtype: float64
      args:
        logits: {dtype: float64, shape: [2, 2], data: [[2.0, 3.0], [-inf, 4.0]]}
        labels: {dtype: int64, shape: [2], data: [0, 1]}
      cotangent:
        out: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        logits: {dtype: float64, shape: [2, 2], data: [[-0.7310585786300048, 0.7310585786300049], [1.603810890548638e-28, 0.0]]}
  - id: 4878a4b4
    reason: A class of weight 0 at a logit of -inf gives 0 times infinity.
    op: cross_entropy
    framework: tensorflow
    spelling: tf.nn.softmax_cross_entropy_with_logits
    verdict: nonfinite
    derivative: forward
    trigger: infinity, negative value, rank 2 or more, zero, ±1
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: cross_entropy(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1, 2], data: [[-inf, 2.0]]}
        target: {dtype: float32, shape: [1, 2], data: [[0.0, 1.0]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [nan]}
  - id: a2fc90a6
    reason: A class of weight 0 at a logit of -inf gives 0 times infinity.
    op: cross_entropy
    framework: torch
    spelling: torch.nn.functional.cross_entropy
    verdict: nonfinite
    derivative: forward
    trigger: infinity, negative value, rank 2 or more, zero, ±1
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward nonfinite]
    case:
      program: cross_entropy(logits, target)
      dtype: float32
      args:
        logits: {dtype: float32, shape: [1, 2], data: [[-inf, 2.0]]}
        target: {dtype: float32, shape: [1, 2], data: [[0.0, 1.0]]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [1], data: [nan]}
  - id: e69ea86e
    reason: An infinite input gives NaN or a finite value, where the limit is infinite.
    op: group_norm
    framework: torch
    spelling: torch.nn.functional.group_norm
    verdict: wrong
    derivative: forward
    trigger: infinity, rank 3 or more, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 2, 1], data: [[[2.0], [3.0]]]}
        weight: {dtype: float64, shape: [2], data: [4.0, inf]}
        bias: {dtype: float64, shape: [2], data: [5.0, 6.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 2, 1], data: [[[1.0000799976000803], [nan]]]}
  - id: 48de4d83
    reason: At an infinite input the slope is 1, whatever the exponent.
    op: ldexp
    framework: jax
    spelling: jnp.ldexp
    verdict: wrong
    derivative: vjp
    trigger: infinity
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: ldexp(x, exponent)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [inf]}
        exponent: {dtype: int64, shape: [1], data: [1]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: fc217d5b
    reason: At an infinite input the slope is 1, whatever the exponent.
    op: ldexp
    framework: jax
    spelling: jnp.ldexp
    verdict: wrong
    derivative: jvp
    trigger: infinity, negative index
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [jvp wrong]
    case:
      program: ldexp(x, exponent)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [inf]}
        exponent: {dtype: int64, shape: [1], data: [-4]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: jax-0.10.2, target: jax.jit, device: cpu}
      observed:
        out: {dtype: float64, shape: [1], data: [1.0]}
  - id: 85c52031
    reason: A NaN in one lane changes the gradient of the others' medians.
    op: median
    framework: paddle
    spelling: paddle.median
    verdict: wrong
    derivative: vjp
    trigger: NaN, rank 2 or more
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: median(x, axis=0)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 3], data: [[2.0, 3.0, 4.0], [5.0, 6.0, nan]]}
      cotangent:
        out: {dtype: float64, shape: [3], data: [1.0, 1.0, 1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.to_static, device: cpu}
      observed:
        x: {dtype: float64, shape: [2, 3], data: [[0.5, 0.0, 0.0], [0.5, 1.0, 1.0]]}
  - id: 5be55422
    reason: The slope is a ratio of the input and the output, which is NaN at an infinity.
    op: abs
    framework: paddle
    spelling: paddle.abs
    verdict: nonfinite
    derivative: vjp
    trigger: infinity
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp nonfinite, vjp nonfinite]
    case:
      program: abs(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [inf]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
  - id: b7d17b52
    reason: The slope is a ratio of the input and the output, which is NaN at an infinity.
    op: copysign
    framework: paddle
    spelling: paddle.copysign
    verdict: nonfinite
    derivative: vjp
    trigger: infinity
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: copysign(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [inf]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
        y: {dtype: float64, shape: [1], data: [0.0]}
  - id: ee12b0ea
    reason: The slope is a ratio of the input and the output, which is NaN at an infinity.
    op: copysign
    framework: torch
    spelling: torch.copysign
    verdict: nonfinite
    derivative: vjp
    trigger: infinity
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite, hvp nonfinite, jvp nonfinite]
    case:
      program: copysign(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [inf]}
        y: {dtype: float64, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [1], data: [nan]}
        y: {dtype: float64, shape: [1], data: [0.0]}
  - id: 8b01f0db
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
    op: conv1d
    framework: tensorflow
    spelling: tf.nn.conv1d
    verdict: nonfinite
    derivative: vjp
    trigger: NaN, rank 3 or more, stride given, unequal shapes
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: [vjp nonfinite]
    case:
      program: conv1d(x, weight, stride=2)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1, 1, 3], data: [[[2.0, 3.0, nan]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 2], data: [[[4.0, 5.0]]]}
      cotangent:
        out: {dtype: bfloat16, shape: [1, 1, 1], data: [[[1.0]]]}
      habit: {environment: tensorflow-2.22.0, target: tensorflow.eager, device: cpu}
      observed:
        x: {dtype: bfloat16, shape: [1, 1, 3], data: [[[4.0, 5.0, 0.0]]]}
        weight: {dtype: bfloat16, shape: [1, 1, 2], data: [[[nan, 3.0]]]}
  - id: baabae0b
    reason: A bias that is not finite spoils gradients that do not depend on it.
    op: group_norm
    framework: paddle
    spelling: paddle.nn.functional.group_norm
    verdict: nonfinite
    derivative: vjp
    trigger: NaN, rank 3 or more, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2, 1], data: [[[2.0], [3.0]]]}
        weight: {dtype: float32, shape: [2], data: [4.0, 5.0]}
        bias: {dtype: float32, shape: [2], data: [nan, 6.0]}
      cotangent:
        out: {dtype: float32, shape: [1, 2, 1], data: [[[1.0], [1.0]]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1, 2, 1], data: [[[nan], [nan]]]}
        weight: {dtype: float32, shape: [2], data: [nan, 0.9999799728393555]}
        bias: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: c864b751
    reason: A bias that is not finite spoils gradients that do not depend on it.
    op: group_norm
    framework: paddle
    spelling: paddle.nn.functional.group_norm
    verdict: nonfinite
    derivative: vjp
    trigger: infinity, rank 3 or more, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 1, 2], data: [[[2.0, 3.0]]]}
        weight: {dtype: float32, shape: [1], data: [4.0]}
        bias: {dtype: float32, shape: [1], data: [inf]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 2], data: [[[1.0, 1.0]]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1, 1, 2], data: [[[nan, nan]]]}
        weight: {dtype: float32, shape: [1], data: [nan]}
        bias: {dtype: float32, shape: [1], data: [2.0]}
  - id: 46bda643
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
    op: scatter_mul
    framework: torch
    spelling: torch.index_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: NaN, empty tensor, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [nan]}
        indices: {dtype: int64, shape: [0], data: []}
        updates: {dtype: float32, shape: [0], data: []}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [nan]}
        updates: {dtype: float32, shape: [0], data: []}
  - id: 505f3fb0
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
    op: scatter_mul
    framework: torch
    spelling: torch.scatter_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: NaN, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [2.0, nan]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float16, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float16, shape: [2], data: [1.0, 1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [2], data: [3.0, nan]}
        updates: {dtype: float16, shape: [1], data: [2.0]}
  - id: bdc0a8c6
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
    op: scatter_mul
    framework: torch
    spelling: torch.scatter_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: infinity, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [2.0, inf]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float16, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float16, shape: [2], data: [1.0, 1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float16, shape: [2], data: [3.0, nan]}
        updates: {dtype: float16, shape: [1], data: [2.0]}
  - id: d16c7b94
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
    op: scatter_mul
    framework: torch
    spelling: torch.index_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: infinity, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2], data: [inf, 2.0]}
        indices: {dtype: int64, shape: [1], data: [1]}
        updates: {dtype: float64, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float64, shape: [2], data: [1.0, 1.0]}
      habit: {environment: torch-2.13.0, target: torch.aot_eager, device: cpu}
      observed:
        x: {dtype: float64, shape: [2], data: [nan, 3.0]}
        updates: {dtype: float64, shape: [1], data: [2.0]}
  - id: 41727c05
    reason: A subnormal input gives neither its root nor that of zero.
    op: cbrt
    framework: tensorflow
    spelling: tf.experimental.numpy.cbrt
    verdict: wrong
    derivative: forward
    trigger: tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: cbrt(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.0000002153053333e-39]}
  - id: 65c5f599
    reason: A subnormal input gives neither its root nor that of zero.
    op: cbrt
    framework: jax
    spelling: jnp.cbrt
    verdict: wrong
    derivative: forward
    trigger: tiny magnitude
    targets: [jax.eager, jax.jit, jax.vmap]
    versions: [0.10.2]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [forward wrong]
    case:
      program: cbrt(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.0000002153053333e-39]}
  - id: 6f632ba5
    reason: Where pi times x overflows, the answer is 1, as it is at zero.
    op: sinc
    framework: paddle
    spelling: paddle.sinc
    verdict: wrong
    derivative: forward
    trigger: large magnitude
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [forward wrong]
    case:
      program: sinc(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [1.9999999360571385e+38]}
  - id: c058a19d
    reason: In float16 a square overflows, so a derivative of ordinary size is 0 or loses a term.
    op: acosh
    framework: torch
    spelling: torch.acosh
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: acosh(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [1000.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 08669dad
    reason: In float16 a square overflows, so a derivative of ordinary size is 0 or loses a term.
    op: atan2
    framework: tensorflow
    spelling: tf.math.atan2
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: atan2(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [1000.0]}
        y: {dtype: float16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 46c3051f
    reason: In float16 a square overflows, so a derivative of ordinary size is 0 or loses a term.
    op: atan2
    framework: torch
    spelling: torch.atan2
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp wrong, jvp wrong]
    case:
      program: atan2(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [1000.0]}
        y: {dtype: float16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
  - id: 724d4ed6
    reason: In float16 a square overflows, so a derivative of ordinary size is 0 or loses a term.
    op: atan2
    framework: torch
    spelling: torch.atan2
    verdict: wrong
    derivative: hvp
    trigger: large magnitude
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp wrong]
    case:
      program: atan2(x, y)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1], data: [2.0]}
        y: {dtype: float16, shape: [1], data: [100.0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [1], data: [1.0]}
        y: {dtype: float16, shape: [1], data: [2.0]}
  - id: 1ba92787
    reason: It is a power whose exponent is a third rounded to float16, which biases every slope.
    op: cbrt
    framework: tensorflow
    spelling: tf.experimental.numpy.cbrt
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp wrong]
    case:
      program: cbrt(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [8], data: [191.0, 666.0, 3.0, 1152.0, 914.0, 1156.0, 868.0, 388.0]}
      cotangent:
        out: {dtype: float16, shape: [8], data: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - id: 3b396965
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: det
    framework: tensorflow
    spelling: tf.linalg.det
    verdict: wrong
    derivative: vjp
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [jvp wrong, vjp wrong]
    case:
      program: det(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[6e-92, 3e-91], [1e-90, 8e-91]]}
      cotangent:
        out: {dtype: float64, shape: [], data: 1.0}
  - id: 2a39cff8
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: det
    framework: tensorflow
    spelling: tf.linalg.det
    verdict: wrong
    derivative: hvp
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [hvp wrong]
    case:
      program: det(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2, 2], data: [[1.620489902204661e-13, 1.5204036760054634e-13], [1.647996788946976e-13, 8.34189827132216e-14]]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      tangent:
        x: {dtype: float32, shape: [2, 2], data: [[1.0, 1.0], [1.0, 1.0]]}
  - id: c5f16c37
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: power
    framework: torch
    spelling: operator
    verdict: wrong
    derivative: hvp
    trigger: tiny magnitude
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp wrong]
    case:
      program: power(x, y)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e-211]}
        y: {dtype: float64, shape: [1], data: [1.7]}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
  - id: 24c0d9e7
    reason: In float16 the variance of values near 0.001 underflows before its root is taken.
    op: std
    framework: tensorflow
    spelling: tf.math.reduce_std
    verdict: wrong
    derivative: vjp
    trigger: tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp wrong]
    case:
      program: std(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [0.0010004043579101562, 0.0005998611450195312]}
      cotangent:
        out: {dtype: float16, shape: [], data: 1.0}
  - id: 070327ed
    reason: For a large input, one of two terms that should cancel is lost.
    op: group_norm
    framework: torch
    spelling: torch.nn.functional.group_norm
    verdict: wrong
    derivative: vjp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float64]
    symptoms: [vjp wrong]
    case:
      program: group_norm(x, 1, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 2], data: [[[2.0, 1e+139]]]}
        weight: {dtype: float64, shape: [1], data: [4.0]}
        bias: {dtype: float64, shape: [1], data: [5.0]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 2], data: [[[1.0, 2.0]]]}
  - id: d45979d7
    reason: For a large input, one of two terms that should cancel is lost.
    op: rms_norm
    framework: torch
    spelling: torch.nn.functional.rms_norm
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [torch.aot_eager, torch.eager, torch.inductor, torch.vmap]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [vjp wrong]
    case:
      program: rms_norm(x, weight)
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [1], data: [1.0020509170899354e+17]}
        weight: {dtype: bfloat16, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: bfloat16, shape: [1], data: [1.0]}
  - id: 678a8b41
    reason: For a large input, one of two terms that should cancel is lost.
    op: batch_norm
    framework: tensorflow
    spelling: fused_batch_norm
    verdict: wrong
    derivative: hvp
    trigger: eps given, large magnitude, rank 3 or more, unequal shapes
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [hvp wrong]
    case:
      program: batch_norm(x, weight, bias, eps=2.0)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1, 2, 1, 2], data: [[[[2.0, 199999995904.0]], [[3.0, 4.0]]]]}
        weight: {dtype: float32, shape: [2], data: [200000000.0, 70.0]}
        bias: {dtype: float32, shape: [2], data: [5.0, 6.0]}
      cotangent:
        out: {dtype: float32, shape: [1, 2, 1, 2], data: [[[[1.0, 2.0]], [[3.0, 4.0]]]]}
      tangent:
        x: {dtype: float32, shape: [1, 2, 1, 2], data: [[[[1.0, 2.0]], [[3.0, 4.0]]]]}
        weight: {dtype: float32, shape: [2], data: [1.0, 2.0]}
        bias: {dtype: float32, shape: [2], data: [1.0, 2.0]}
  - id: 446ecf65
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: attention
    framework: torch
    spelling: torch.nn.functional.scaled_dot_product_attention
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, non-contiguous input, rank 3 or more
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [hvp nonfinite]
    case:
      program: attention(query, key, value)
      dtype: float64
      args:
        query: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[2.0, 2.5], [3.0, 3.5]]]]}
        key: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[4.0, 1e+139], [5.0, 6.0]]]]}
        value: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[1e+46, 6.5], [1e+231, 8.0]]]]}
      cotangent:
        out: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]]]]}
      tangent:
        query: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]]]]}
        key: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]]]]}
        value: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[1.0, 1.0], [1.0, 1.0]]]]}
      options: [non-contiguous input]
  - id: 4e9e7a81
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: masked_attention
    framework: torch
    spelling: torch.nn.functional.scaled_dot_product_attention
    verdict: nonfinite
    derivative: hvp
    trigger: large magnitude, rank 3 or more
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float32]
    symptoms: [hvp nonfinite]
    case:
      program: masked_attention(mask, query, query, mask)
      dtype: float32
      args:
        query: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[1.0000000200408773e+21]]]]}
        mask: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[2.0]]]]}
      cotangent:
        out: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
      tangent:
        query: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
        mask: {dtype: float32, shape: [1, 1, 1, 1], data: [[[[1.0]]]]}
  - id: 2ebccdaf
    reason: The time of the gradient is cubic in the length, which passes the limit on a slow machine.
    op: cumprod
    framework: paddle
    spelling: paddle.cumprod
    verdict: timeout
    derivative: vjp
    trigger: large tensor, rank 2 or more
    targets: [paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [vjp timeout]
    case:
      program: cumprod(x, axis=1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 4084], recipe: {fill: 0.5555096800465691}}
      cotangent:
        out: {dtype: float64, shape: [1, 4084], recipe: {fill: 1.0}}
  - id: 349c1d96
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
    op: scatter_mul
    framework: torch
    spelling: torch.index_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: NaN, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, nan]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float32, shape: [1], data: [3.0]}
      cotangent:
        out: {dtype: float32, shape: [2], data: [1.0, 1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [2], data: [3.0, nan]}
        updates: {dtype: float32, shape: [1], data: [2.0]}
  - id: 05acda28
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: scatter_mul
    framework: torch
    spelling: torch.scatter_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2, 2], data: [[[2.0, 2.5], [3.0, 3.5]], [[9e+307, 4.5], [5.0, 5.5]]]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float64, shape: [1, 2, 2], data: [[[6.0, 6.5], [7.0, 7.5]]]}
      cotangent:
        out: {dtype: float64, shape: [2, 2, 2], data: [[[1.0, 2.0], [4.0, 5.0]], [[5.0, 6.0], [8.0, 1.0]]]}
  - id: cd9ee2d5
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: scatter_mul
    framework: torch
    spelling: torch.scatter_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, unequal shapes
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [2.0, 1000.0]}
        indices: {dtype: int64, shape: [1], data: [1]}
        updates: {dtype: float16, shape: [1], data: [50.0]}
      cotangent:
        out: {dtype: float16, shape: [2], data: [1.0, 2.0]}
  - id: d1529034
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: scatter_mul
    framework: torch
    spelling: torch.index_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, unequal shapes
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float16
      args:
        x: {dtype: float16, shape: [2], data: [2.0, 1000.0]}
        indices: {dtype: int64, shape: [1], data: [1]}
        updates: {dtype: float16, shape: [1], data: [50.0]}
      cotangent:
        out: {dtype: float16, shape: [2], data: [1.0, 2.0]}
  - id: da51e5d4
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: scatter_mul
    framework: torch
    spelling: torch.index_reduce
    verdict: nonfinite
    derivative: vjp
    trigger: large magnitude, rank 3 or more, unequal shapes
    targets: [torch.aot_eager, torch.eager, torch.inductor]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [vjp nonfinite]
    case:
      program: scatter_mul(x, indices, updates)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2, 2], data: [[[2.0, 2.5], [3.0, 3.5]], [[9e+307, 4.5], [5.0, 5.5]]]}
        indices: {dtype: int64, shape: [1], data: [0]}
        updates: {dtype: float64, shape: [1, 2, 2], data: [[[6.0, 6.5], [7.0, 7.5]]]}
      cotangent:
        out: {dtype: float64, shape: [2, 2, 2], data: [[[1.0, 2.0], [4.0, 5.0]], [[5.0, 6.0], [8.0, 1.0]]]}
  - id: 69e4e7f5
    reason: An intermediate underflows or cancels for a tiny input, though the answer is in range.
    op: matrix_norm
    framework: tensorflow
    spelling: tf.norm
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tiny magnitude
    targets: [tensorflow.cc, tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [forward wrong]
    case:
      program: matrix_norm(x)
      dtype: float16
      args:
        x: {dtype: float16, shape: [1, 1], data: [[0.0010004043579101562]]}
  - id: 22c35b31
    reason: The gradient divides by each factor, so its own derivative is wrong at or near a zero.
    op: segment_prod
    framework: tensorflow
    spelling: tf.math.unsorted_segment_prod
    verdict: nonfinite
    derivative: hvp
    trigger: duplicate indices, tiny magnitude
    targets: [tensorflow.eager, tensorflow.function, tensorflow.v1, tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [float16]
    symptoms: [hvp nonfinite]
    case:
      program: segment_prod(x, ids, num_segments=1)
      dtype: float16
      args:
        x: {dtype: float16, shape: [5], data: [4.0, 5.0, 3.5, 3.69921875, 0.0034999847412109375]}
        ids: {dtype: int64, shape: [5], data: [0, 0, 0, 0, 0]}
      cotangent:
        out: {dtype: float16, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float16, shape: [5], data: [1.0, 1.0, 1.0, 1.0, 1.0]}

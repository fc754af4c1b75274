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
    symptoms: [vjp wrong, hvp wrong]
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
  - id: 4e2343b1
    reason: A second backward pass through a static branch raises or crashes.
    op: cond
    framework: paddle
    spelling: paddle.static.nn.cond
    verdict: error
    derivative: hvp
    trigger: nested control flow, with sin
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['hvp error: ValueError Not found key in IRMapping']
    case:
      program: 'cond(k > 0, lambda: cond(j > 0, lambda: x * x, lambda: 2.0 * y), lambda: sin(x) * y)'
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [2.0]}
        y: {dtype: float64, shape: [1], data: [3.0]}
        j: {dtype: int32, shape: [], data: 0}
        k: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float64, shape: [1], data: [1.0]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
        y: {dtype: float64, shape: [1], data: [1.0]}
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
    symptoms: ['jvp error: ValueError Not found key in IRMapping']
    case:
      program: 'cond(k > 0, lambda: 2.0 * x, lambda: stop_gradient(2.0 * x))'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        k: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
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
    dtypes: [float32, float64]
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
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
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
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError DenseTensor shouldn t be null']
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
  - id: 81d8dd96
    reason: XLA has no kernel for the FakeParam that a loop inside a branch needs.
    op: cond
    framework: tensorflow
    spelling: tf.cond
    verdict: error
    derivative: vjp
    trigger: empty tensor, nested control flow, several carries, with while_loop
    targets: [tensorflow.xla]
    versions: [2.22.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: InvalidArgumentError Detected unsupported operations when trying to compile graph on']
    case:
      program: 'cond(j > 0, lambda: while_loop(lambda i, a, b: i < n, lambda i, a, b: (i + 1, a * b, a * x), (0, x, y))[1], lambda: x * x)'
      dtype: float16
      args:
        x: {dtype: float16, shape: [0], data: []}
        y: {dtype: float16, shape: [0], data: []}
        n: {dtype: int32, shape: [], data: 0}
        j: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float16, shape: [0], data: []}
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
    symptoms: ['vjp error: InvalidArgumentError Expected in but got', 'vjp error: RuntimeError Invalid value in tensor used for shape', 'hvp error: RuntimeError Invalid value in tensor used for shape']
    case:
      program: gather(params, indices, axis=-1)
      dtype: float32
      args:
        params: {dtype: float32, shape: [1], data: [2.0]}
        indices: {dtype: int64, shape: [1], data: [0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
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
  - id: 7f80c001
    reason: With an expanded int32 index, torch.gather reads the wrong rows.
    op: gather
    framework: torch
    spelling: torch.gather
    verdict: wrong
    derivative: forward
    trigger: int32 indices, rank 3 or more
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: [forward wrong, jvp wrong]
    case:
      program: gather(params, indices)
      dtype: float64
      args:
        params: {dtype: float64, shape: [2, 2, 2], data: [[[2.0, 2.5], [3.0, 3.5]], [[4.0, 4.5], [5.0, 5.5]]]}
        indices: {dtype: int32, shape: [2], data: [0, 1]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [2, 2, 2], data: [[[2.0, 2.5], [3.0, 3.5]], [[2.0, 2.5], [3.0, 3.5]]]}
  - id: '31210e86'
    reason: Backward refuses the expanded int32 index that forward took.
    op: gather
    framework: torch
    spelling: torch.gather
    verdict: error
    derivative: vjp
    trigger: duplicate indices, int32 indices, rank 3 or more, tie
    targets: [torch.aot_eager, torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [bfloat16, float16, float32, float64]
    symptoms: ['vjp error: RuntimeError expected scalar type Long but found Int']
    case:
      program: gather(params, indices)
      dtype: float64
      args:
        params: {dtype: float64, shape: [1, 3, 3, 2], data: [[[[2.0, 2.0], [2.0, 2.0], [2.0, 2.0]], [[2.0, 2.0], [2.0, 2.0], [2.0, 2.0]], [[2.0, 2.0], [2.0, 2.0], [2.0, 2.0]]]]}
        indices: {dtype: int32, shape: [2], data: [0, 0]}
      cotangent:
        out: {dtype: float64, shape: [2, 3, 3, 2], data: [[[[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]], [[[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]], [[1.0, 1.0], [1.0, 1.0], [1.0, 1.0]]]]}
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
    reason: A NaN in the input is swallowed.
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
    symptoms: [forward wrong]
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
  - id: 898b7916
    reason: A NaN in the input is swallowed.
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
  - id: d51decc1
    reason: A second backward pass through a static branch raises or crashes.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: crash
    derivative: jvp
    trigger: with sin, with stop_gradient
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [jvp crash]
    case:
      program: 'switch_case(index, [lambda: sin(x) * y, lambda: stop_gradient(2.0 * x), lambda: x + x], default=lambda: x * y)'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [3.0]}
        index: {dtype: int32, shape: [], data: 0}
      tangent:
        x: {dtype: float32, shape: [1], data: [1.0]}
        y: {dtype: float32, shape: [1], data: [1.0]}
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
    dtypes: [bfloat16, float32, float64]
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
  - id: 3ed45174
    reason: Adding up the gradients of branches fails for empty tensors.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: wrong
    derivative: vjp
    trigger: empty tensor, rank 2 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: [vjp wrong]
    case:
      program: 'switch_case(index, [lambda: x * x, lambda: x * x])'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2, 0], data: [[], []]}
        index: {dtype: int32, shape: [], data: 1}
      cotangent:
        out: {dtype: bfloat16, shape: [2, 0], data: [[], []]}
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
  - id: d1f7fdd7
    reason: Adding up the gradients of branches fails for empty tensors.
    op: switch_case
    framework: paddle
    spelling: paddle.static.nn.switch_case
    verdict: error
    derivative: vjp
    trigger: empty tensor, rank 2 or more
    targets: [paddle.legacy]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: ValueError Sum operator should have at least one tensor']
    case:
      program: 'switch_case(index, [lambda: x * x, lambda: y * x, lambda: x * y])'
      dtype: bfloat16
      args:
        x: {dtype: bfloat16, shape: [2, 0], data: [[], []]}
        y: {dtype: bfloat16, shape: [2, 0], data: [[], []]}
        index: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: bfloat16, shape: [2, 0], data: [[], []]}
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
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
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
    dtypes: [float32, float64]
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
  - id: 52ea9df3
    reason: A static loop raises if its input is used again.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: forward
    trigger: any input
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
    symptoms: ['hvp error: ValueError Currently we can only get phi DataType from DenseTensorType']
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
  - id: '18568814'
    reason: A static loop raises if its input is used again.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: several carries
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
  - id: 349f19c4
    reason: A static loop raises if its input is used again.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: input used again
    targets: [paddle.legacy, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: ['vjp error: ValueError The input tensor X of AddNOp must have same', 'vjp error: ValueError The variable should exist']
    case:
      program: 'while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a * x), (0, y))[1] + x'
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [3.0]}
        n: {dtype: int32, shape: [], data: 0}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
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
    symptoms: [vjp crash, hvp crash]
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
    symptoms: ['vjp error: RuntimeError Tensor used in gradient computation has been modified by', 'vjp error: RuntimeError Original variable with name is not found in the', 'vjp error: RuntimeError Tensor holds no memory Call Tensor mutable_data firstly', 'vjp error: ValueError The variable should exist', 'vjp error: RuntimeError Original variable with name y GRAD is not found']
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
    symptoms: [vjp wrong, hvp missing, jvp wrong]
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
  - id: b4d9830c
    reason: The loop overwrites the tensors that it starts from.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: error
    derivative: vjp
    trigger: any input
    targets: [paddle.eager, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16, float32, float64]
    symptoms: ['vjp error: RuntimeError Tensor used in gradient computation has been modified by', 'vjp error: ValueError The variable should exist']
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
    symptoms: [vjp missing]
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
  - id: cadeab75
    reason: No gradient comes back from a loop with no trips, or one that starts from a constant.
    op: while_loop
    framework: paddle
    spelling: paddle.static.nn.while_loop
    verdict: missing
    derivative: vjp
    trigger: any input
    targets: [paddle.legacy]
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
    symptoms: [vjp wrong, hvp missing, jvp missing]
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
    dtypes: [float64]
    symptoms: [jvp nonfinite]
    case:
      program: elu(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1], data: [1e+139]}
      tangent:
        x: {dtype: float64, shape: [1], data: [1.0]}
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
    dtypes: [float64]
    symptoms: [vjp nonfinite]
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
    dtypes: [float32, float64]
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
  - id: 94ee023f
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: silu
    framework: paddle
    spelling: paddle.nn.functional.silu
    verdict: wrong
    derivative: vjp
    trigger: large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [vjp wrong]
    case:
      program: silu(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [8], data: [2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 9.999999933815813e+36]}
      cotangent:
        out: {dtype: float32, shape: [8], data: [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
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
  - id: 3192d4e4
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
    op: add
    framework: paddle
    spelling: operator
    verdict: error
    derivative: forward
    trigger: any input
    targets: [paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [bfloat16]
    symptoms: ['forward error: RuntimeError std exception', 'forward error: ValueError Axis should be less than or equal to but']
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
    dtypes: [float32]
    symptoms: [vjp nonfinite]
    case:
      program: atan2(y, y)
      dtype: float32
      args:
        y: {dtype: float32, shape: [1], data: [1.000000023742228e-33]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
  - id: ccd091d7
    reason: The bound, weight or target gets no gradient, though it requires one.
    op: clip
    framework: paddle
    spelling: paddle.clip
    verdict: missing
    derivative: vjp
    trigger: negative value
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp missing]
    case:
      program: clip(x, low, low)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [-3.0]}
        low: {dtype: float32, shape: [1], data: [-2.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [1], data: [0.0]}
        low:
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
    targets: [paddle.eager]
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
  - id: d7b1458e
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: qr
    framework: paddle
    spelling: paddle.linalg.qr
    verdict: nonfinite
    derivative: forward
    trigger: large magnitude, rank 2 or more, tie
    targets: [paddle.eager, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward nonfinite]
    case:
      program: qr(x)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 1], data: [[1e+220], [1e+220]]}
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
    dtypes: [float32, float64]
    symptoms: [forward wrong]
    case:
      program: cosine_similarity(x, y)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
        y: {dtype: float32, shape: [1], data: [1.0000000253776429e+26]}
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
  - id: '5e794848'
    reason: In float64, epsilon is rounded to float32.
    op: batch_norm
    framework: paddle
    spelling: paddle.nn.functional.batch_norm
    verdict: wrong
    derivative: forward
    trigger: rank 2 or more, tie, unequal shapes
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float64]
    symptoms: [forward wrong]
    case:
      program: batch_norm(x, weight, bias)
      dtype: float64
      args:
        x: {dtype: float64, shape: [2, 2], data: [[3.0, 5.0], [2.0, 4.0]]}
        weight: {dtype: float64, shape: [2], data: [4.0, 6.0]}
        bias: {dtype: float64, shape: [2], data: [3.0, 6.0]}
      habit: {environment: paddle-3.3.1, target: paddle.legacy, device: cpu}
      observed:
        out: {dtype: float64, shape: [2, 2], data: [[6.9999200024019395, 11.999880003602911], [-0.9999200024019412, 0.00011999639708903942]]}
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
    dtypes: [float16, float32, float64]
    symptoms: [forward wrong]
    case:
      program: max_pool(x, 2, 1)
      dtype: float64
      args:
        x: {dtype: float64, shape: [1, 1, 2, 2], data: [[[[nan, 2.0], [4.0, 3.0]]]]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float64, shape: [1, 1, 1, 1], data: [[[[4.0]]]]}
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
    targets: [paddle.eager, paddle.to_static]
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
  - id: 603a4cb8
    reason: An intermediate overflows or cancels for a large input, though the answer is in range.
    op: abs
    framework: paddle
    spelling: paddle.abs
    verdict: nonfinite
    derivative: jvp
    trigger: extreme cotangent, large magnitude
    targets: [paddle.eager, paddle.legacy, paddle.static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [jvp nonfinite]
    case:
      program: abs(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [9.999999933815813e+36]}
      tangent:
        x: {dtype: float32, shape: [1], data: [1470.0]}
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
  - id: b77ec281
    reason: The vectorised float32 square root of infinity is NaN.
    op: sqrt
    framework: paddle
    spelling: paddle.sqrt
    verdict: wrong
    derivative: forward
    trigger: infinity, tie
    targets: [paddle.eager, paddle.legacy, paddle.static, paddle.to_static]
    versions: [3.3.1]
    devices: [cpu]
    dtypes: [float32]
    symptoms: [forward wrong]
    case:
      program: sqrt(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [8], data: [2.0, inf, 3.0, inf, 4.0, inf, 5.0, inf]}
      habit: {environment: paddle-3.3.1, target: paddle.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [8], data: [1.4142135381698608, nan, 1.7320507764816284, nan, 2.0, nan, 2.2360680103302, nan]}

- reason: Paddle has no kernel for this op in this dtype
  dtypes: [float16, bfloat16]
  message: >-
    The kernel with key \(\w+, [^ ]+, b?float16\) of kernel `\w+` is not registered|Check data
    type error for op: \w+, input: \w+, \w+\.dtype: b?float16, and expected_dtype|The data type
    of '\w+' in [\w.]+ must be .*, but received (float16|uint16)|There are no kernels which are
    registered in the \w+ operator|float16 can only be used on GPU|dtype should be one of|data type
    of input must be one of|dtype must be float32 or float64|Check data type error for op:
    arange

- reason: Paddle has no kernel for this op in this dtype
  dtypes: [complex64, complex128]
  message: >-
    The kernel with key \(\w+, [^ ]+, complex\d+\) of kernel `\w+` is not registered|The data type
    of '\S+' in [\w.]+ must be .*, but received complex|dtype must be float32 or float64|op
    \[pd_op\.\w+\] kernel output args \(0\)|There are no kernels which are registered in the \w+ operator|Check
    data type error for op: \w+, input: \w+, \w+\.dtype: complex\d+, and expected_dtype

- reason: oneDNN, to which Paddle leaves bfloat16, has no kernel for it on this CPU
  targets: paddle.legacy
  dtypes: bfloat16
  devices: cpu
  message: >-
    ^RuntimeError: could not create a (primitive )?descriptor for an? (reduction|binary
    operation|matmul|convolution backward|(eltwise|softmax|prelu|pooling|layer normalization)
    forward)

- reason: oneDNN, to which Paddle leaves bfloat16, has no transposed convolution for training
  targets: paddle.legacy
  ops: conv_transpose2d
  dtypes: bfloat16
  devices: cpu
  message: ConvTransposeOneDNN works only for inference

# The eager and legacy modes say outright that there is no such kernel.
- reason: Paddle has no kernel for this op in this dtype
  targets: [paddle.static, paddle.to_static]
  dtypes: [float16, bfloat16]
  message: 'op \[pd_op\.\w+\] kernel output args \(0\)'

- reason: the op's gradient has no gradient, which Paddle's jvp needs as well
  derivatives: [jvp, hvp]
  message: >-
    The Op \w+_grad doesn't have any grad op|op 'pd_op\.\w+_grad' has no grad op|Neither operator
    \w+_grad's GradOpMaker nor CompGradOpMaker has been registered|The kernel
    `\w+_double_grad` is not registered|_double_grad only support reduce = 'add'|Pool op grad
    grad only supports avgpool|Check data type error for op: \w+_double_grad

- reason: conditional_block_grad and while_grad have no gradient, which Paddle's jvp needs as well
  source: https://github.com/PaddlePaddle/Paddle/tree/develop/paddle/fluid/operators/controlflow
  targets: paddle.legacy
  ops: [cond, switch_case, while_loop]
  derivatives: [jvp, hvp]

- reason: paddle.grad refuses the same tensor twice among its outputs
  targets: [paddle.eager, paddle.to_static]
  message: outputs contain duplicate tensor

- reason: the function takes only the Values of the new IR, not legacy Variables
  targets: paddle.legacy
  message: 'argument .*must be (Value|Tensor)[^\n]*, but got (Variable|None)'

- reason: the legacy IR has no kernel for the op's gradient
  targets: paddle.legacy
  message: There are no kernels which are registered in the \w+_grad operator

- reason: the legacy expand refuses a size of zero
  targets: paddle.legacy
  message: All elements in shape of expand must be positive or -1

- reason: the gradient's time is quadratic in the axis, 9 s or more for 65,000 elements
  source: measured on Paddle 3.3.1
  ops: [reduce_max, reduce_min]
  devices: cpu
  larger_than: 20000

- reason: the gradient's time is cubic in the axis, 13 s for 4,096 elements
  source: measured on Paddle 3.3.1
  ops: [cumprod]
  devices: cpu
  larger_than: 1500

- ways:
    - in-place spelling
    - result changed in place
    - view of the result changed in place
    - input changed in place afterwards
  message: used in gradient computation has been modified by an inplace operation
  reason: autograd refuses a change to a tensor that it has saved

# An op that takes them in its forward pass must do so in its derivatives.
- ways: mixed dtypes
  derivatives: forward
  message: type of data we are trying to retrieve|data[ _]type|must have the same dtype
  reason: the op takes operands of one dtype only

- ways: in-place spelling
  message: elu_ only support alpha >= 0
  reason: the in-place form refuses these arguments

- ways: a second backward pass
  targets: paddle.to_static
  own_calls: true
  reason: to_static fails a second backward pass whatever the op
  source: measured on Paddle 3.3.1

- ways: a second backward pass
  own_calls: true
  message: "."
  reason: an op may free what it has saved

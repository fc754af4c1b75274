- targets: tensorflow.cc
  ops: [cond, switch_case, while_loop, scan]
  reason: If, Case and While have no C++ gradient
  source: https://github.com/tensorflow/tensorflow/tree/master/tensorflow/cc/gradients

- targets: tensorflow.cc
  reason: &no_cc_gradient the C++ registry has no gradient for an op in the graph
  message: >-
    (?x) No\ gradient\ defined\ for\ op:\ (
    AvgPoolGrad | BesselI0 | BesselI0e | BesselI1 | BesselI1e | BesselJ0 | BesselJ1 | BesselK0 |
    BesselK0e | BesselK1 | BesselK1e | BesselY0 | BesselY1 | Betainc | Ceil | Cholesky |
    ConjugateTranspose | Conv2DBackpropFilter | Cross | Cumprod | CumulativeLogsumexp |
    DepthwiseConv2dNativeBackpropInput | Digamma | EluGrad | Erfc | Expint | FFT | FFT2D | FloorDiv
    | FloorMod | FusedBatchNormGradV3 | Gather | IFFT | IRFFT | IRFFT2D | IdentityN | Igamma |
    Igammac | LRNGrad | LogMatrixDeterminant | MatrixDeterminant | MatrixDiagPartV3 | MatrixDiagV3 |
    MatrixInverse | MatrixSetDiagV3 | MatrixSolve | MatrixSquareRoot | MatrixTriangularSolve |
    MaxPoolGrad | NthElement | Polygamma | Qr | RFFT | RFFT2D | ReciprocalGrad | Relu6Grad |
    ReluGrad | ResizeBilinearGrad | ResizeNearestNeighborGrad | Round | RsqrtGrad | SegmentMax |
    SegmentMean | SegmentMin | SegmentProd | SelfAdjointEigV2 | SeluGrad | SigmoidGrad |
    SoftplusGrad | SoftsignGrad | SparseSoftmaxCrossEntropyWithLogits | SqrtGrad | StatelessWhile |
    StridedSliceGrad | Svd | TanhGrad | TensorScatterAdd | TensorScatterMax | TensorScatterMin |
    TensorScatterUpdate | TensorStridedSliceUpdate | TopKV2 | TridiagonalMatMul | TridiagonalSolve |
    UnsortedSegmentProd | Xdivy | Xlog1py | Xlogy
    )\b

- targets: tensorflow.cc
  own_calls: true
  message: "No gradient defined for op: "
  reason: *no_cc_gradient

- targets: tensorflow.cc
  message: C\+\+ GatherV2 gradient does not support negative batch_dims
  reason: the C++ gradient refuses negative batch_dims

- ops: resize_nearest
  derivatives: [jvp, hvp]
  message: &no_gradient "^LookupError: (No gradient defined for operation|gradient registry has no entry)"
  reason: &why TensorFlow has no gradient for an op in the graph

- own_calls: true
  message: *no_gradient
  reason: *why

- targets: tensorflow.v1
  derivatives: hvp
  message: Second-order gradient for while loops not supported
  reason: v1 loops have no second order

- targets: tensorflow.xla
  options: unknown shapes
  message: "^UnimplementedError: .*dynamic dimension|as constant from a dynamic tensor is not yet supported"
  reason: XLA does not implement this for dynamic dimensions

- options: unknown shapes
  message: &shape_lost "enters the loop with shape .* but has shape .* after one iteration"
  reason: &keeps_its_shape a loop's carry may not lose its static shape without `shape_invariants`

- ops: boolean_mask
  message: *shape_lost
  reason: *keeps_its_shape

- options: unknown shapes
  message: the last two dimensions of the input array need to be known
  reason: the NumPy API refuses a matrix of unknown size

- dtypes: [float16, bfloat16]
  message: >-
    (Could not find device for node|No OpKernel was registered)[^\n]*\bTa?=DT_(HALF|BFLOAT16)|Value
    for attr '\w+' of (half|bfloat16) is not in the list of allowed values|has DataType b?float16
    not in list of allowed values|does not support matrices of type|'tensor' must have dtype
    float32|The `real` and `imag` components have incorrect types: b?float16|Unsupported dtype19
  reason: TensorFlow has no kernel for this dtype

- dtypes: float64
  message: >-
    double is not in the list of allowed values[^{]*\{\{node (MaxPool3D|LRN)\b|Could not find device
    for node: \{\{node AvgPool3D
  reason: TensorFlow has no kernel for this dtype

- dtypes: [complex64, complex128]
  message: >-
    (Could not find device for node|No OpKernel was registered)[^\n]*\bT=DT_COMPLEX|Value for attr
    '\w+' of complex\d+ is not in the list of allowed values|has DataType complex\d+ not in list of
    allowed values|must have `float`-like `dtype`
  reason: TensorFlow has no kernel for this dtype

- devices: gpu
  message: >-
    because no supported kernel for GPU devices is available|Could not satisfy device
    specification .*Supported device types \[(?![^]]*GPU)
  reason: TensorFlow has no GPU kernel for an op in the graph

- dtypes: bfloat16
  spellings:
    - tf.experimental.numpy.arccos
    - tf.experimental.numpy.arccosh
    - tf.experimental.numpy.arcsin
    - tf.experimental.numpy.arcsinh
    - tf.experimental.numpy.arctan
    - tf.experimental.numpy.arctanh
    - tf.experimental.numpy.average
    - tf.experimental.numpy.cbrt
    - tf.experimental.numpy.ceil
    - tf.experimental.numpy.cos
    - tf.experimental.numpy.cosh
    - tf.experimental.numpy.deg2rad
    - tf.experimental.numpy.exp
    - tf.experimental.numpy.exp2
    - tf.experimental.numpy.expm1
    - tf.experimental.numpy.fabs
    - tf.experimental.numpy.fix
    - tf.experimental.numpy.floor
    - tf.experimental.numpy.heaviside
    - tf.experimental.numpy.hypot
    - tf.experimental.numpy.log
    - tf.experimental.numpy.log10
    - tf.experimental.numpy.log1p
    - tf.experimental.numpy.log2
    - tf.experimental.numpy.logaddexp
    - tf.experimental.numpy.logaddexp2
    - tf.experimental.numpy.sin
    - tf.experimental.numpy.sinc
    - tf.experimental.numpy.sinh
    - tf.experimental.numpy.sqrt
    - tf.experimental.numpy.tan
    - tf.experimental.numpy.tanh
  reason: tf.experimental.numpy has only NumPy's dtypes, and promotes any other to float64
  source: https://www.tensorflow.org/api_docs/python/tf/experimental/numpy

- targets: tensorflow.xla
  message: No registered '(?!FakeParam)\w+' OpKernel for XLA|XLA does not support pooling ops with
  reason: XLA has no kernel for an op in the graph

- message: Current CPU implementations do not yet support dilation rates
  reason: the gradient of a dilated convolution has no CPU kernel

- message: "^UnimplementedError: .*Broadcast between .* is not supported yet"
  reason: TensorFlow broadcasts over five axes at most

- message: SVD gradient has not been implemented for input with unknown
  reason: the gradient of an SVD needs a known shape

- targets: tensorflow.xla
  ways: gradient outside the compiled function
  message: Support for TensorList crossing the XLA/TF boundary is not implemented
  reason: a loop's intermediates cannot leave a function that XLA compiles

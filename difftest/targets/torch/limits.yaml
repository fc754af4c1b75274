- targets: torch.vmap
  ops: [cond, switch_case, scan]
  derivatives: [jvp, hvp]
  reason: &no_transform torch.func has no differentiation rule for control flow
  source: https://github.com/pytorch/pytorch/tree/main/torch/_higher_order_ops

- targets: [torch.aot_eager, torch.inductor]
  ops: [cond, switch_case, scan, while_loop]
  derivatives: hvp
  reason: *no_transform
  source: https://github.com/pytorch/pytorch/tree/main/torch/_higher_order_ops

- targets: torch.eager
  ops: [cond, switch_case, scan, while_loop]
  derivatives: jvp2
  reason: *no_transform
  source: https://github.com/pytorch/pytorch/tree/main/torch/_higher_order_ops

- targets: [torch.eager, torch.aot_eager, torch.inductor]
  ops: [cond, switch_case, scan, while_loop]
  derivatives: [jvp, hvp]
  message: "Unsupported: Attempted to wrap a dual tensor input|You must implement the jvp function"
  reason: control flow refuses a tangent, which earlier releases dropped without a word

- targets: torch.vmap
  ops: while_loop
  reason: torch.while_loop has no batching rule
  source: https://github.com/pytorch/pytorch/tree/main/torch/_higher_order_ops

- message: "The sorted order of strides of the two branches' output doesn't match"
  reason: torch.cond refuses branches whose results are laid out differently

- ops: scan
  message: "Expected init and carry to have same metadata but found:\\s+pair\\[\\d+\\] differ in 'stride"
  reason: scan refuses a carry that is laid out otherwise than its start

# A compiler puts the name of its own exception before these.
- derivatives: [jvp, hvp]
  message: >-
    (?x) ^(\w+:\ )?NotImplementedError:\ Trying\ to\ use\ forward\ AD\ with\ (aten::)?(
    _scaled_dot_product_(flash|efficient|cudnn)_attention(_for_cpu)? | hardsigmoid_backward |
    glu_jvp | huber_loss_backward | index_reduce | segment_reduce | cholesky | _ctc_loss |
    multi_margin_loss | _embedding_bag | grid_sampler_[23]d | _cdist_forward | _pdist_forward |
    soft_margin_loss_backward )\b
  reason: &no_forward_rule the op has no forward-mode rule

- derivatives: [jvp, hvp]
  own_calls: true
  message: "^(\\w+: )?NotImplementedError: (Trying to use forward AD with|You must implement the jvp function)"
  reason: *no_forward_rule

- derivatives: hvp
  message: >-
    (?x) ^(\w+:\ )?(NotImplemented|Runtime)Error:\ ([Tt]he\ )?derivative\ for\ '?(aten::)?(
    _scaled_dot_product_(flash|efficient|cudnn)_attention(_for_cpu)? | _segment_reduce |
    hardsigmoid | _ctc_loss | multi_margin_loss | _cdist | _pdist | _embedding_bag(_per_sample_weights)?
    )_backward\b | derivative\ for\ aten::glu_jvp\ is\ not
  reason: &no_second_derivative the op has no second derivative

- derivatives: hvp
  own_calls: true
  message: "^(\\w+: )?(NotImplemented|Runtime)Error: ([Tt]he )?derivative for .* is not implemented"
  reason: *no_second_derivative

- dtypes: [float16, bfloat16]
  message: >-
    not implemented for '(Half|BFloat16)'|Low precision dtypes not supported|must be either float
    or double dtype|dimensions of float, double, cfloat or cdouble types|handle types other
    than float and double|linalg.vander supports floating point
  reason: PyTorch has no kernel for this dtype

- targets: torch.vmap
  message: "vmap: It looks like you're (either \\(1\\) )?calling \\.item"
  reason: vmap refuses an op that reads a tensor as a Python number

- targets: [torch.aot_eager, torch.inductor]
  spellings: ["x[i]", "x[i, j]"]
  message: "^UserError: GuardOnDataDependentSymNode: Could not extract specialized integer"
  reason: a whole graph cannot hold an index of rank 0, which PyTorch reads as a Python number

- reason: beside a zero, its time and memory are quadratic in the axis, which takes gigabytes
  source: measured on PyTorch 2.13.0
  ops: [cumprod]
  derivatives: [hvp]
  larger_than: 8000

- ways:
    - in-place spelling
    - result changed in place
    - view of the result changed in place
    - input changed in place afterwards
  as_in_eager: true
  message: >-
    has been modified by an inplace operation|is a view and is being modified inplace|more than
    one element of the written-to tensor|cached during selective activation checkpoint has been mutated|is
    a view and its base or another view of its base has been modified inplace
  reason: autograd refuses a change to a tensor that it has saved, or that shares its memory

- ways: a second backward pass
  own_calls: true
  message: "."
  reason: an op may free what it has saved

- ways: expanded cotangent
  own_calls: true
  message: more than one element of the written-to tensor
  reason: the op writes into its cotangent

- ways: [torch.func, torch.func inside the compiled function, functionalize, selective checkpoint]
  ops: [cond, switch_case, scan, while_loop]
  reason: torch.func and selective checkpoints have no rule for control flow
  source: https://github.com/pytorch/pytorch/tree/main/torch/_higher_order_ops

- ways: in-place spelling
  message: >-
    (?x) Trying\ to\ use\ forward\ AD\ with\ (a(cos|sin|tan)h|index_reduce|rrelu_with_noise)_\  |
    the\ derivative\ for\ 'inplace\ version\ of\ a(cos|sin|tan)h'
  reason: the op's in-place form has no derivative

- ways: in-place spelling
  message: In-place (leakyReLu|elu) backward calculation is triggered with a negative slope
  reason: with a negative slope, the output that is left does not tell the input's sign

- ops: [cond, switch_case, scan, while_loop]
  ways: [checkpoint, reentrant checkpoint, batched cotangents or tangents]
  message: "^(BackendCompilerFailed: )?NotImplementedError: .* for HigherOrderOperator"
  reason: control flow has no rule for this way

- ops: [cond, switch_case, scan, while_loop]
  ways: batched cotangents or tangents
  derivatives: jvp
  reason: *no_transform
  source: https://github.com/pytorch/pytorch/tree/main/torch/_higher_order_ops

- ways: a second backward pass
  targets: [torch.aot_eager, torch.inductor]
  message: This backward function was compiled with non-empty donated buffers
  reason: a compiled backward pass that reuses its buffers refuses to keep the graph

- ways: reentrant checkpoint
  message: none of output has requires_grad=True
  reason: a reentrant checkpoint refuses a region with no gradient

# An op that takes them in its forward pass must do so in its derivatives.
- ways: mixed dtypes
  derivatives: forward
  message: (?i)dtype|scalar type|type promoting|should be the same|to have the same type as
  reason: the op takes operands of one dtype only

- dtypes: [complex64, complex128]
  message: "not implemented for 'Complex(Float|Double)'"
  reason: PyTorch has no kernel for this dtype

- ops: [select_scatter, slice_scatter]
  message: does not support automatic differentiation for outputs with complex dtype
  reason: the op has no complex derivative

- targets: torch.vmap
  message: Batching rule not implemented for aten::(_neg_view|lstm_cell|column_stack)
  reason: vmap has no rule for an op in the program  # _neg_view is the imaginary part of a conjugate

- targets: [torch.aot_eager, torch.inductor]
  ops: [lstsq, ctc_loss, covariance, correlation]
  message: "^Unsupported: (DynamicOutputShape|DataDependentOutput)Exception"
  reason: a whole graph cannot hold an op whose shapes or branches depend on values

- targets: [torch.aot_eager, torch.inductor, torch.vmap]
  ops: gaussian_nll_loss
  message: (?i)data-dependent
  reason: it branches on the variance's values, which this mode does not allow

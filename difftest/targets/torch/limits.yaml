- targets: torch.vmap
  ops: [cond, switch_case, scan]
  derivatives: [jvp, hvp]
  reason: torch.func has no differentiation rule for control flow

- targets: torch.eager
  ops: [cond, switch_case, scan, while_loop]
  derivatives: jvp
  message: "Unsupported: Attempted to wrap a dual tensor input"
  reason: control flow refuses a tangent, which earlier releases dropped without a word

- targets: torch.vmap
  ops: while_loop
  reason: torch.while_loop has no batching rule

- message: "The sorted order of strides of the two branches' output doesn't match"
  reason: torch.cond refuses branches whose results are laid out differently

- derivatives: [jvp, hvp]
  message: >-
    (?x) ^NotImplementedError:\ Trying\ to\ use\ forward\ AD\ with\ (aten::)?(
    _scaled_dot_product_(flash|efficient|cudnn)_attention(_for_cpu)? | hardsigmoid_backward |
    huber_loss_backward | index_reduce | segment_reduce )\b
  reason: &no_forward_rule the op has no forward-mode rule

- derivatives: [jvp, hvp]
  own_calls: true
  message: "^NotImplementedError: (Trying to use forward AD with|You must implement the jvp function)"
  reason: *no_forward_rule

- derivatives: hvp
  message: >-
    (?x) ^(NotImplemented|Runtime)Error:\ ([Tt]he\ )?derivative\ for\ '?aten::(
    _scaled_dot_product_(flash|efficient|cudnn)_attention(_for_cpu)? | _segment_reduce |
    hardsigmoid )_backward\b
  reason: &no_second_derivative the op has no second derivative

- derivatives: hvp
  own_calls: true
  message: "^(NotImplemented|Runtime)Error: ([Tt]he )?derivative for .* is not implemented"
  reason: *no_second_derivative

- dtypes: [float16, bfloat16]
  message: >-
    not implemented for '(Half|BFloat16)'|Low precision dtypes not supported|must be either float
    or double dtype|dimensions of float, double, cfloat or cdouble types|handle types other
    than float and double
  reason: PyTorch has no kernel for this dtype

- targets: torch.vmap
  message: "vmap: It looks like you're (either \\(1\\) )?calling \\.item"
  reason: vmap refuses an op that reads a tensor as a Python number

- targets: [torch.aot_eager, torch.inductor]
  spellings: ["x[i]", "x[i, j]"]
  message: "^UserError: GuardOnDataDependentSymNode: Could not extract specialized integer"
  reason: a whole graph cannot hold an index of rank 0, which PyTorch reads as a Python number

- reason: beside a zero, its time and memory are quadratic in the axis, which takes gigabytes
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
    one element of the written-to tensor|cached during selective activation checkpoint has been mutated
  reason: autograd refuses a change to a tensor that it has saved, or that shares its memory

- ways: a second backward pass
  own_calls: true
  message: "."
  reason: an op may free what it has saved

- ways: expanded cotangent
  own_calls: true
  message: more than one element of the written-to tensor
  reason: the op writes into its cotangent

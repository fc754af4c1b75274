# Globs for a name, or for its last part. A name that no op calls and no line here fits has no spec yet.

not counted:  # in the lists, but with no gradient to check
  gives integers, booleans or no tensor: >-
    all any allclose *argmax *argmin argpartition argsort argwhere array_equal array_equiv bitwise_*
    bucketize clz count_nonzero ctc_*decode* ctc_unique_labels digitize eq equal equal_all flatnonzero
    gcd ge greater* gt *_indices *_indices_from histogram* in_top_k invert is_* isclose iscomplex*
    isdtype isfinite isin isinf isnan isneginf isposinf isreal* isscalar issubdtype iterable lcm le
    *_shift shift_* less* lexsort logical_* lt lu_pivots_to_permutation matrix_rank ndim ne nonzero
    not_equal numel packbits population_count rank ravel_multi_index reduce_and reduce_or reduce_xor
    searchsorted shape signbit size unpackbits unravel_index zero_fraction collapse_repeated
    gather_tree shard_index ArgMax ArgMin LoopCond
  makes a tensor from sizes, indices or chance: >-
    arange bartlett blackman broadcasted_iota empty* eye *fftfreq from* hamming* hann* hadamard
    helmert *hilbert *pascal dft jax.numpy.identity keras.ops.identity
    tf.experimental.numpy.identity indices iota
    kaiser* linear_to_mel_weight_matrix load multi_hot one_hot ones* rand* range rng_* *_sampler
    sequence_mask tri vorbis_window zeros* paddle.bernoulli jax.scipy.special.bernoulli binomial
    log_normal multinomial paddle.normal poisson standard_* uniform class_center_sample
    compute_accidental_hits create_* to_tensor Stateless*Gamma* StatelessParam* RandomGamma
  has no derivative in its framework: >-
    mulhi gammasgn jax.lax.zeta jax.lax.composite jax.numpy.linalg.eig keras.ops.bincount
    keras.ops.slice_update keras.ops.vectorize
  is about settings, shapes or tracing: >-
    *DimensionNumbers PrecisionLike *printoptions after_all array_repr array_str autocast axis_index
    axis_size batch bitcast_convert_type broadcast_shape* can_cast check_shape *_shape_tuple
    conv_dimension_numbers conv_general_permutations convert_to_numpy dce_sink disable_* dtype
    einsum_path enable_* experimental_enable_* finfo flops get_autocast* get_*_state get_default_dtype
    get_flags get_scaled_* grad iinfo in_dynamic_mode jvp *seed padtype_to_pads promote_types
    result_type save* set_*_state set_default_dtype set_flags shape_as_value summary to_dlpack tolist
    inverse_stft_window_fn Debug* Print PreventGradient

left out:
  needs several devices: >-
    all_gather all_to_all pbroadcast pcast pmax pmean pmin ppermute precv psend pshuffle psum*
    pswapaxes ragged_all_to_all AllToAll CollectivePermute CopyToMesh* CrossReplicaSum Nccl* Relayout*
    TPU* XlaSharding XlaSpmd*
  sparse, ragged or quantised: >-
    sparse.* to_sparse *_lookup_sparse CSR* DenseToCSR* Sparse[!S]* SparseS[elp]* SparseSoftmax Ragged*
    FakeQuant* Quantize* fp8_*
  random, and its output does not show its choice: >-
    svd_lowrank pca_lowrank *fractional_*pool* Fractional* gumbel_softmax nce_loss sampled_softmax_loss
  changes the dtype, and all outputs of a case have one: bfloat16 float half cdouble cfloat chalf

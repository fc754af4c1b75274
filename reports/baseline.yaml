# Known causes, on CPUs and on one GPU. A model wrote the reasons: they are model-labelled.
# `difftest baseline RESULTS` adds to this file, keeps comments, and writes the findings beside it.
format: 2
causes:
  - id: 04a3bf99
    about: atan2 in jax
    reason: The second derivative divides by (x² + y²)², which underflows when both inputs are tiny.
  - id: 9021428c
    about: atan2 in jax
    reason: A subnormal first operand flips the sign of the angle.
  - id: 9e3d232e
    about: atan2 in jax
    reason: The second derivative squares the inputs, which overflows for a huge one and gives infinity times 0.
  - id: adec0dae
    about: atan2 in jax
    reason: The gradient divides by x² + y², which underflows when both inputs are tiny.
  - id: 5da6d458
    about: attention in jax
    reason: The softmax is computed in float32 inside a float64 op.
  - id: 84962ffe
    about: attention in jax
    reason: Under jit it asks for a half-precision algorithm that the CPU lacks, though eager mode works.
  - id: 520bcb7d
    about: attention in jax
    reason: Under jit, queries near 1e19 give NaN, though every attention score is in range.
  - id: de39f7f7
    about: cbrt in jax
    reason: A subnormal input gives neither its root nor that of zero.
  - id: 216259bf
    about: depthwise_conv2d in jax
    reason: A NaN or infinity spreads to the other channels.
  - id: 32f8ca76
    about: depthwise_conv2d in jax
    reason: A NaN or infinity spreads to the other channels.
  - id: 629fd656
    about: digamma in jax
    reason: The derivative uses polygamma, whose series does not hold for negative arguments.
    upstream: https://github.com/jax-ml/jax/issues/37635
  - id: 13865d22
    about: divide in jax
    reason: The second derivative divides by y³, which underflows when the divisor y is tiny.
  - id: 49f73cec
    about: divide in jax
    reason: The gradient divides by y², which underflows when the divisor y is tiny.
  - id: ab579e31
    about: eigvalsh in jax
    reason: The derivative divides by (1 + w) - w for each eigenvalue w, which rounds to 0 when w is large.
  - id: f90d3b0c
    about: gelu in jax
    reason: In the tanh form the slope of x³ overflows for a large x and is multiplied by 0, which gives NaN.
  - id: e6703117
    about: hypot in jax
    reason: It orders its arguments by minimum and maximum, whose second derivative at a tie is lost.
  - id: 4bdf7c8e
    about: hypot in jax
    reason: The gradient divides by the square of the larger input, which overflows, so one term is lost.
  - id: 4c28d447
    about: hypot in jax
    reason: The second derivative divides by the cube of the larger input, which underflows when both are tiny.
  - id: 7268590a
    about: hypot in jax
    reason: The gradient divides by the square of the larger input, which underflows when both are tiny.
  - id: 085e223e
    about: i0 in jax
    reason: At 0 the second derivative is 0, where it is a half.
    upstream: https://github.com/jax-ml/jax/issues/40627
  - id: '90356626'
    about: i0 in jax
    reason: It multiplies exp(|x|) by a small factor, and exp(|x|) overflows before the product would.
    upstream: https://github.com/jax-ml/jax/issues/39771
  - id: aa2331b4
    about: i0 in jax
    reason: At 0 the derivative is 1, where the function is even and smooth.
    upstream: https://github.com/jax-ml/jax/issues/40628
  - id: 0be02351
    about: i1 in jax
    reason: The second derivative divides the tangent by x², which overflows float16 when x is small.
  - id: 88bb3548
    about: i1 in jax
    reason: Near 0 the first derivative is replaced by a constant, so the second is wrong.
    upstream: https://github.com/jax-ml/jax/pull/40640
  - id: 90a0aa74
    about: i1 in jax
    reason: The second derivative scales exp(|x|) up before it applies a small factor, and overflows on the way.
  - id: cca5098a
    about: i1 in jax
    reason: It multiplies exp(|x|) by a small factor, and exp(|x|) overflows before the product would.
    upstream: https://github.com/jax-ml/jax/issues/39772
  - id: 141adbc0
    about: i1 in jax
    reason: Near 0 the first derivative is replaced by a constant, so the second is wrong.
    upstream: https://github.com/jax-ml/jax/pull/40640
  - id: 3f1ff2b7
    about: i1e in jax
    reason: The second derivative divides the tangent by x², which overflows float16 when x is small.
  - id: 0ea5f2c8
    about: i1e in jax
    reason: Near 0 the first derivative is replaced by a constant, so the second is wrong.
  - id: 68a7bc73
    about: ldexp in jax
    reason: At 0 the gradient is 1, whatever the exponent.
    upstream: https://github.com/jax-ml/jax/issues/37992
  - id: dab3a14f
    about: ldexp in jax
    reason: At an infinite input the slope is 1, whatever the exponent.
  - id: 005c5993
    about: ldexp in jax
    reason: The gradient undoes x's binary exponent with exp2, which is inexact when that exponent is far from 0.
  - id: 38ccf7f8
    about: ldexp in jax
    reason: The gradient passes through a power of 2 about as small as the result, which underflows to 0.
  - id: 4e31562c
    about: ldexp in jax
    reason: The tangent is first divided by a power of 2 about as small as x, which overflows when x is tiny.
  - id: 7bc1c4e2
    about: ldexp in jax
    reason: The gradient undoes x's binary exponent with exp2, which is inexact when that exponent is far from 0.
  - id: 8c68ae6a
    about: ldexp in jax
    reason: At the subnormal x = 1e-39 in float32 the gradient is NaN; it should be 1.
  - id: 01e93d09
    about: lgamma in jax
    reason: The derivative uses polygamma, whose series does not hold for negative arguments.
    upstream: https://github.com/jax-ml/jax/issues/39800
  - id: a0bd46fd
    about: log_ndtr in jax
    reason: The slope is exp(log pdf - log cdf), and for a very negative x rounding spoils that difference.
  - id: 2195ccaf
    about: logaddexp in jax
    reason: Its slopes come from the rounded output, so large equal operands each get the whole.
  - id: 5a442393
    about: masked_attention in jax
    reason: The softmax is computed in float32 inside a float64 op.
  - id: b376f6e6
    about: matrix_exp in jax
    reason: It rounds the number of halvings down, so the matrix is too large for its approximation and loses digits.
  - id: c540fee9
    about: matrix_norm in jax
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
  - id: 13b67054
    about: matrix_norm in jax
    reason: The sum of squares underflows to 0 for tiny entries, so the gradient divides by a norm of 0.
  - id: 688712f1
    about: matrix_norm in jax
    reason: It squares the entries before taking the root, and the square of a large entry overflows.
  - id: c29d3823
    about: ndtri in jax
    reason: The derivative passes through 2 × tangent / x, which overflows for a tiny x, though the answer is in range.
  - id: '4018e837'
    about: power in jax
    reason: For an exponent of 0 the gradient at 0 is 0 times infinity.
  - id: b89270da
    about: power in jax
    reason: The second derivative forms x ** (y - 2) and tangent / x, either of which can overflow for a tiny x.
  - id: 9af083e4
    about: reduce_min, reduce_max in jax
    reason: From 4,096 elements on, the reduction swallows a NaN.
  - id: 34bb4f86
    about: sinc in jax
    reason: The gradient divides by (πx)², which underflows when x is tiny.
  - id: 3ca6dae3
    about: sinc in jax
    reason: At the subnormal x = 1e-39 in bfloat16 the value is not finite; it should be 1.
  - id: 6d0ee051
    about: sinc in jax
    reason: Near 0 the derivatives of sin(πx) / (πx) subtract large, almost equal terms, and the answer is lost.
  - id: 8c630069
    about: sinc in jax
    reason: Near 0 the derivatives of sin(πx) / (πx) subtract large, almost equal terms, and the answer is lost.
  - id: e6be6191
    about: sinc in jax
    reason: The second derivative divides by (πx)³, which underflows when x is tiny.
  - id: 72ad6f19
    about: slogdet in jax
    reason: For a 2×2 matrix it takes the log of ad - bc, whose products overflow when the entries are huge.
  - id: 8cf1e5c0
    about: slogdet in jax
    reason: For a 2×2 matrix it takes the log of ad - bc, whose products underflow to 0 when the entries are tiny.
  - id: b8ed831a
    about: std in jax
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    upstream: https://github.com/jax-ml/jax/issues/11716
  - id: 39890f4c
    about: std in jax
    reason: It takes the root of the variance, which overflows long before the standard deviation would.
  - id: d82b312e
    about: svdvals in jax
    reason: The derivative divides by differences of squared singular values, which underflow for a tiny matrix.
  - id: 895c1c73
    about: trapezoid in jax
    reason: It sums all the points and subtracts half of each end, so an infinite end gives inf - inf, which is NaN.
  - id: 84530d7f
    about: vector_norm in jax
    reason: At a norm or spread of zero the derivative is NaN, and not a subgradient.
    upstream: https://github.com/jax-ml/jax/issues/3058
  - id: a40d4b60
    about: vector_norm in jax
    reason: From 4,096 elements on, the reduction swallows a NaN.
  - id: 65b2b473
    about: vector_norm in jax
    reason: The sum of squares underflows to 0 for tiny entries, so the gradient divides by a norm of 0.
  - id: b1b29826
    about: vector_norm in jax
    reason: It squares the entries before taking the root, and the square of a large entry overflows.
  - id: beecce5e
    about: vector_norm in jax
    reason: For ord=3 the second derivative raises the sum of cubes to the power -5/3, which overflows for a tiny x.
  - id: d7e945ed
    about: xlogy in jax
    reason: The second derivative divides by y² before it multiplies by x, and overflows when y is small.
  - id: 953c2104
    about: abs in paddle
    reason: The slope is a ratio of the input and the output, which is NaN at an infinity.
  - id: 912f0d3d
    about: abs in paddle
    reason: The tangent is multiplied by x before it is divided by |x|, and that product overflows.
  - id: 3b62e6d8
    about: acosh in paddle
    reason: In the gradient x² overflows, and the vectorised float32 square root of infinity is NaN.
  - id: 1df8485f
    about: adaptive_avg_pool in paddle
    reason: A constant (1 / the window's size, or multigammaln's log π term) is rounded to float32 in a float64 op.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/78105
  - id: 2b6a7537
    about: adaptive_avg_pool in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: eaad1ac7
    about: add in paddle
    reason: A Python scalar is rounded to float32 in the static modes.
  - id: 146db7ea
    about: add in paddle
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
  - id: 5a8fe21c
    about: add in paddle
    reason: On a CPU without bfloat16 instructions, to_static in bfloat16 crashes the process.
  - id: 63b3c065
    about: add in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: 10a5cac8
    about: asinh in paddle
    reason: In the gradient x² overflows, and the vectorised float32 square root of infinity is NaN.
  - id: 418c2530
    about: atan2 in paddle
    reason: The static modes cannot broadcast operands of unequal rank, which eager mode takes.
  - id: bd8d7c25
    about: atan2 in paddle
    reason: The gradient divides by x² + y², which underflows when both inputs are tiny.
  - id: d44abff9
    about: atan2 in paddle
    reason: The gradient divides by x² + y², which underflows when both inputs are tiny.
  - id: f7e1ef41
    about: attention in paddle
    reason: The static modes round the scale 1 / sqrt(head size) to float32 inside a float64 op.
  - id: d8deec02
    about: attention in paddle
    reason: The Python wrapper raises on the legacy IR, and in the other static modes if shapes are unknown.
  - id: 8d37ddda
    about: attention in paddle
    reason: The causal mask only subtracts 10000, which large scores outweigh.
  - id: f5de2e77
    about: avg_pool in paddle
    reason: The gradient divides by the window's size in float32 inside a float64 op.
  - id: f238c310
    about: avg_pool in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: 8157c58d
    about: avg_pool in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: 013dc9ad
    about: batch_norm in paddle
    reason: An infinite weight makes every output NaN, where each should be infinite.
  - id: 5c5931a6
    about: batch_norm in paddle
    reason: The second backward pass raises on a null tensor.
  - id: 12b5cb42
    about: binary_cross_entropy_with_logits in paddle
    reason: A logit of infinity gives a loss of NaN; it should be infinite.
  - id: 7179a196
    about: binary_cross_entropy_with_logits in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: 9b05047b
    about: binary_cross_entropy_with_logits in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: c934c3f9
    about: binary_cross_entropy_with_logits in paddle
    reason: At a logit of 0 the slopes of max(x, 0) and |x| come from opposite sides, so the gradient is off by 1.
  - id: 2ff4d35e
    about: boolean_mask in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: c361538d
    about: broadcast_to in paddle
    reason: The legacy IR gives no derivative, and no error.
  - id: 2174a59b
    about: celu in paddle
    reason: The derivative multiplies exp(x) by a 0 mask for positive x, which is NaN once exp(x) overflows.
  - id: ad39b301
    about: clip in paddle
    reason: Bounds that are tensors get no gradient (zeros under to_static), though they require one.
  - id: dba224ed
    about: clip in paddle
    reason: Bounds that are tensors get no gradient (zeros under to_static), though they require one.
  - id: 92ca7e9b
    about: clip in paddle
    reason: In bfloat16 the static modes turn a NaN into the lower bound.
  - id: 5797b79a
    about: cond in paddle
    reason: With several outputs, a branch loses part of an input's gradient.
  - id: 8bd9bc8f
    about: cond in paddle
    reason: A loop inside a branch loses the gradient of its initial value.
  - id: 2c6dac9b
    about: cond in paddle
    reason: On a CPU without bfloat16 instructions, to_static in bfloat16 crashes the process.
  - id: 6a61d423
    about: switch_case, cond in paddle
    reason: Adding up the gradients of branches fails for empty tensors.
  - id: 7b0ac8e9
    about: cond in paddle
    reason: A loop inside a branch loses track of a carry that it passes on unchanged, and raises.
  - id: aa61c787
    about: cond in paddle
    reason: A loop inside a branch loses track of a carry that it passes on unchanged, and raises.
  - id: 781e72a7
    about: switch_case, cond in paddle
    reason: A loop inside a branch raises on a null tensor.
  - id: ed382496
    about: cond in paddle
    reason: Control flow overwrites the result of a reduction, which its gradient still compares with the input.
  - id: 5ea0210a
    about: cond, switch_case in paddle
    reason: Adding up the gradients of branches fails for empty tensors.
  - id: 3a54f06e
    about: conv1d in paddle
    reason: In bfloat16 the static modes give float32, zeros or no tensor.
  - id: 5ec691c5
    about: conv1d in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 8ea41156
    about: conv1d in paddle
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
  - id: 915d0857
    about: conv2d in paddle
    reason: In bfloat16 the static modes give float32, zeros or no tensor.
  - id: 1089afe4
    about: conv2d in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: c9a427a5
    about: conv2d in paddle
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
  - id: 90f42cae
    about: conv2d in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: 88dd682b
    about: conv_transpose2d in paddle
    reason: The static modes infer the wrong shape for the result.
  - id: dd409d73
    about: copysign in paddle
    reason: The slope is a ratio of the input and the output, which is NaN at an infinity.
  - id: 86d05969
    about: cosine_similarity in paddle
    reason: The product of the squared norms overflows and is clipped, so the cosine comes out far above 1.
  - id: 09d0b436
    about: cosine_similarity in paddle
    reason: On a CPU with bfloat16 instructions, the divisor's gradient has the wrong sign.
  - id: 4caabde3
    about: cross in paddle
    reason: With unknown shapes, the legacy IR refuses an axis of unknown size.
  - id: 17990b79
    about: cross_entropy in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/20994
  - id: 33e4104c
    about: cross_entropy in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: '61226910'
    about: cross_entropy in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: 9a1277bc
    about: cross_entropy in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/20994
  - id: f68e622b
    about: cross_entropy in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/20994
  - id: 4000286b
    about: cumprod in paddle
    reason: The time of the gradient is cubic in the length, which passes the limit on a slow machine.
  - id: 4ee329e3
    about: depthwise_conv2d in paddle
    reason: In bfloat16 the static modes give float32, zeros or no tensor.
  - id: 5781d77e
    about: depthwise_conv2d in paddle
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
  - id: f7822f74
    about: depthwise_conv2d in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: c35a6201
    about: depthwise_conv2d in paddle
    reason: In bfloat16 the static modes give float32, zeros or no tensor.
  - id: 6c8a73ad
    about: det in paddle
    reason: The gradient of a singular matrix's determinant is zero, and not its cofactors.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/74179
  - id: ac783427
    about: det in paddle
    reason: A determinant below 1e-12 (1e-5 in float32) is taken for singular, and the gradient is set to zero.
  - id: dabcf543
    about: diag in paddle
    reason: The legacy IR gives no derivative, and no error.
  - id: 10fa27df
    about: diag in paddle
    reason: The legacy jvp raises IndexError where there is no gradient.
  - id: fce48fef
    about: digamma in paddle
    reason: "In float32 the gradient (trigamma) is wrong for negative x: 10.21 at x = -7.4, where it should be 10.79."
  - id: 3d94fae4
    about: digamma in paddle
    reason: Polygamma takes a time in proportion to -x.
  - id: eadd8c2f
    about: divide in paddle
    reason: A Python scalar is rounded to float32 in the static modes.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/75526
  - id: d6f6027e
    about: divide in paddle
    reason: On a CPU with bfloat16 instructions, the divisor's gradient has the wrong sign.
  - id: 571eddf2
    about: eigvalsh in paddle
    reason: In a batch, the gradient's diagonal is mixed up between the matrices.
  - id: 0fab5ff3
    about: einsum in paddle
    reason: With a repeated subscript, it sums over an axis that the diagonal has removed.
  - id: 14f53c0f
    about: elu in paddle
    reason: The derivative multiplies exp(x) by a 0 mask for positive x, which is NaN once exp(x) overflows.
  - id: a72bb422
    about: elu in paddle
    reason: The derivative multiplies exp(x) by a 0 mask for positive x, which is NaN once exp(x) overflows.
  - id: bd042a18
    about: embedding in paddle
    reason: With an unknown number of rows, the Python wrapper refuses its own default padding index.
  - id: b79519c6
    about: exp in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 0c029f52
    about: exp in paddle
    reason: In bfloat16 the static modes give infinity for exp(NaN).
  - id: e5fd327a
    about: expand_dims in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 950a7306
    about: gather in paddle
    reason: With an index of rank 0 and an inner axis, the gradient reaches only part of the slice.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/79754
  - id: aafe3e84
    about: gather in paddle
    reason: With no indices, the static modes give the empty output the wrong shape.
  - id: 439d42ad
    about: gather in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 6dceba50
    about: gather in paddle
    reason: With an empty operand, the static modes give the output the wrong shape.
  - id: b3e2cf57
    about: gather_nd in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 54a446dd
    about: gelu in paddle
    reason: The tanh form's gradient multiplies x², which overflows, by a factor of 0, and gives NaN.
  - id: e6ddb022
    about: gelu in paddle
    reason: At x = inf in bfloat16 the static modes give NaN; it should be infinite.
  - id: 0452e7e9
    about: group_norm in paddle
    reason: A bias that is not finite spoils gradients that do not depend on it.
  - id: d409b471
    about: group_norm in paddle
    reason: The gradient is wrong where a weight is zero.
  - id: df4f1684
    about: group_norm in paddle
    reason: A bias that is not finite spoils gradients that do not depend on it.
  - id: 45ead757
    about: group_norm in paddle
    reason: The gradient recovers the normalised input from the output, which a large bias or a tiny weight has rounded away.
  - id: 53d97868
    about: group_norm in paddle
    reason: The gradient recovers the normalised input from the output, which a large bias or a tiny weight has rounded away.
  - id: 31da88b2
    about: hard_shrink in paddle
    reason: At the threshold it gives x, where its documentation says 0.
  - id: 3d4f5033
    about: hard_sigmoid in paddle
    reason: The slope 1/6 is written as 0.1666667 and held in float32, even in a float64 op.
  - id: a69d1061
    about: hard_sigmoid in paddle
    reason: The slope 1/6 is written as 0.1666667 and held in float32, even in a float64 op.
  - id: 11f48572
    about: hypot in paddle
    reason: The gradient divides by sqrt(x² + y²), so at the origin it is NaN and not a subgradient.
  - id: c3781e0d
    about: hypot in paddle
    reason: The vectorised float32 square root of infinity is NaN.
  - id: e3661774
    about: hypot in paddle
    reason: The second backward pass of a power raises unless x's gradient is wanted, and a jvp does not want it.
  - id: 7cad90c4
    about: hypot in paddle
    reason: The gradient divides by sqrt(x² + y²), whose squares underflow when both inputs are tiny.
  - id: a82ff677
    about: hypot in paddle
    reason: It takes sqrt(x² + y²) as it stands, and the squares overflow though the answer is in range.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79620
  - id: fdc1c6e5
    about: hypot in paddle
    reason: The second derivative goes through 1 / (x² + y²), which overflows when both inputs are tiny.
  - id: '23e36985'
    about: i0 in paddle
    reason: It computes exp(x) before scaling it down, and exp(x) overflows though the answer is in range.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79618
  - id: 9e71eda7
    about: i1 in paddle
    reason: It computes exp(x) before scaling it down, and exp(x) overflows though the answer is in range.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79619
  - id: 309571c8
    about: kl_divergence in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: b379a3e7
    about: kl_divergence in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: 9d263bff
    about: l2_normalize in paddle
    reason: The gradient adds epsilon to the norm, though the value does not.
  - id: 4a12d963
    about: l2_normalize in paddle
    reason: The norm sums unscaled squares, which overflow, so x is divided by infinity and gives 0.
  - id: cd59c6f9
    about: layer_norm in paddle
    reason: In bfloat16 the static modes read the weight as float32, and raise.
  - id: 5044639d
    about: leaky_relu in paddle
    reason: The legacy IR rounds the negative slope to float32 inside a float64 op.
  - id: 5fb1a90a
    about: leaky_relu in paddle
    reason: The legacy IR rounds the negative slope to float32 inside a float64 op.
  - id: c0f2c714
    about: leaky_relu in paddle
    reason: In bfloat16 the static modes turn a NaN into 0.
  - id: cb98993c
    about: lerp in paddle
    reason: A weight that is a tensor gets no gradient, though it requires one.
  - id: ce593a1e
    about: lerp in paddle
    reason: A weight that is a tensor gets no gradient, though it requires one.
  - id: e485a3c1
    about: lerp in paddle
    reason: On the legacy IR the Python wrapper raises AttributeError.
  - id: '80634003'
    about: log_sigmoid in paddle
    reason: It subtracts max(-x, 0) from -x, which at x = -inf is inf - inf, so the result is NaN and not -inf.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79350
  - id: b919b16e
    about: log_softmax in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/69859
  - id: 93092c47
    about: log_softmax in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/69859
  - id: 99d95f10
    about: logaddexp in paddle
    reason: It works from x - y, which is NaN when both are the same infinity.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79462
  - id: 680c1d9c
    about: logcumsumexp in paddle
    reason: "A NaN does not reach the running total: [2, NaN] gives the result for [2, 2]."
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79349
  - id: ef8b8ce1
    about: logcumsumexp in paddle
    reason: The running total of two infinities is NaN; it should be infinite.
  - id: 8c1542ce
    about: logcumsumexp in paddle
    reason: The gradient sums its terms as logarithms offset by the output, and a huge output rounds the sum away.
  - id: aa10b906
    about: logsumexp in paddle
    reason: It subtracts the maximum from each element, which is inf - inf = NaN when the maximum is infinite.
  - id: 5613e9d1
    about: masked_attention in paddle
    reason: On the legacy IR the Python wrapper raises AttributeError.
  - id: 566eac05
    about: masked_fill in paddle
    reason: The gradient of a rank-0 value is zero, or has the mask's shape.
  - id: b4e96066
    about: masked_fill in paddle
    reason: The gradient of a rank-0 value is zero, or has the mask's shape.
  - id: b28b24a9
    about: masked_fill in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 339d5532
    about: matmul in paddle
    reason: The jvp of a dot product has shape [1] for a scalar.
  - id: 282d0c04
    about: matmul in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: f04167f0
    about: matmul in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: 5cc9984c
    about: matrix_exp in paddle
    reason: The Padé approximant is used beyond its range, and loses half the digits.
  - id: 2a782bbb
    about: matrix_exp in paddle
    reason: With unknown shapes, the Python wrapper builds an identity of size -1.
  - id: 7c555b35
    about: matrix_exp in paddle
    reason: Its own in-place update makes backward raise.
  - id: 5265f859
    about: matrix_norm in paddle
    reason: The gradient of the spectral norm is NaN for a matrix of low rank, though the largest singular value is simple.
  - id: 4b5c4d61
    about: matrix_norm in paddle
    reason: The gradient adds an epsilon of 1e-12 to the norm, which swamps a tiny one.
  - id: b47b5e9e
    about: matrix_norm in paddle
    reason: The norm sums unscaled squares, which overflow though the norm itself is in range.
  - id: fcca8109
    about: matrix_norm in paddle
    reason: The SVD's gradient subtracts squared singular values, which overflow and give inf - inf = NaN.
  - id: '11355948'
    about: max_pool in paddle
    reason: A NaN in the window is passed over.
  - id: 5940fcd6
    about: max_pool in paddle
    reason: The search for the maximum starts from -3.4e38, so anything lower comes back as -3.4e38.
  - id: 85b4c8ca
    about: max_pool in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: 290ece9c
    about: max_pool in paddle
    reason: The search for the maximum starts from -3.4e38, so anything lower comes back as -3.4e38.
  - id: a2ad2c35
    about: median in paddle
    reason: A NaN in one lane changes the gradient of the others' medians.
  - id: 563b3997
    about: mish in paddle
    reason: At x = 1e21 in bfloat16 the static modes' gradient is not finite; it should be 1.
  - id: 6e8d9449
    about: multiply in paddle
    reason: A Python scalar is rounded to float32 in the static modes.
  - id: 9781f685
    about: negative in paddle
    reason: On a CPU with bfloat16 instructions, a negation overwrites its input, which is still needed.
  - id: 7a3f95f6
    about: outer in paddle
    reason: The second derivative raises for an empty operand.
  - id: 34ad677f
    about: outer in paddle
    reason: With an empty operand, the other's gradient is uninitialised memory.
  - id: 6378f620
    about: pad in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 10f7bd29
    about: pinv in paddle
    reason: The SVD's gradient subtracts squared singular values, which overflow and give inf - inf = NaN.
  - id: abec2bfb
    about: pinv in paddle
    reason: The SVD's gradient goes through terms of size 1 / s³, which overflow for tiny singular values s.
  - id: 61a2676f
    about: power in paddle
    reason: An exponent that is a Python scalar is rounded to float32 inside a float64 op.
  - id: 8950605a
    about: power in paddle
    reason: The second derivative of x ** 0 is taken as 0 times 1 / x², which is NaN at or very near x = 0.
  - id: 9fef8462
    about: power in paddle
    reason: The second backward pass of a power raises unless x's gradient is wanted, and a jvp does not want it.
  - id: 69e095b2
    about: power in paddle
    reason: The second derivative of x ** 0 is taken as 0 times 1 / x², which is NaN at or very near x = 0.
  - id: 160b83fb
    about: prelu in paddle
    reason: In bfloat16 the static modes read the weight as float32, and raise.
  - id: 6c5c8a41
    about: prelu in paddle
    reason: With unknown shapes, the static modes refuse a weight of unknown size.
  - id: 0069c91d
    about: program in paddle
    reason: A value that is returned twice gets only one of its two cotangents.
  - id: 11ebfec5
    about: qr in paddle
    reason: A column's length is taken from unscaled squares, which overflow, so Q is NaN and R infinite.
  - id: a7ffca81
    about: qr in paddle
    reason: The squares of a tiny column underflow, so its entries below the diagonal are taken for zero.
  - id: 38b28218
    about: reduce_max in paddle
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
  - id: 0cd605ce
    about: reduce_max in paddle
    reason: In bfloat16 the static modes' maximum passes over a NaN.
  - id: 915ccc98
    about: reduce_max, reduce_min in paddle
    reason: Over several axes of rank 5 or more, the gradient is zeros or uninitialised memory.
  - id: 3696c5a2
    about: reduce_prod in paddle
    reason: The gradient divides the product by each factor, which is NaN at a zero.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/64127
  - id: 8387a648
    about: relu in paddle
    reason: It keeps x only where x > 0, which is false for NaN, so a NaN becomes 0.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79351
  - id: c974b517
    about: relu6 in paddle
    reason: In bfloat16 the static modes turn a NaN into 0.
  - id: 4a3fd7a4
    about: remainder in paddle
    reason: The divisor's gradient is -floor(x / y), which is 0 and not 1 when a negative x / y underflows to -0.
  - id: 22055ce7
    about: repeat in paddle
    reason: A negative axis corrupts the heap on the legacy IR.
  - id: 9537cbe6
    about: resize_bilinear in paddle
    reason: The weights are computed in float32 inside a float64 op.
  - id: e43bfcab
    about: scatter_add in paddle
    reason: The legacy IR gives no derivative, and no error.
  - id: 40422ff9
    about: scatter_add in paddle
    reason: With no indices it raises a broadcast error.
  - id: 1f290206
    about: scatter_min in paddle
    reason: A NaN corrupts the heap in backward, and the process aborts, though not every time.
  - id: 974319ae
    about: scatter_min in paddle
    reason: A NaN corrupts the heap in backward, and the process aborts, though not every time.
  - id: df993fc5
    about: scatter_min, scatter_max in paddle
    reason: A NaN among the updates is passed over, and the old value stays.
  - id: 23e03b0f
    about: scatter_mul in paddle
    reason: The gradient divides the product by each factor, which is NaN at a zero.
  - id: 796e6f38
    about: scatter_mul in paddle
    reason: The second derivative is dropped without an error.
  - id: 48efaa50
    about: scatter_nd in paddle
    reason: With no indices it raises a broadcast error.
  - id: 6ff002fd
    about: segment_max, segment_min in paddle
    reason: A NaN in a segment is passed over, and the segment's other value is returned.
  - id: c4131273
    about: segment_max, segment_min in paddle
    reason: Each of several ties gets the whole gradient.
  - id: 4bb14ee5
    about: selu in paddle
    reason: The constants scale and alpha are rounded to float32 inside a float64 op.
  - id: aa94320f
    about: silu in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: c6f7e862
    about: silu in paddle
    reason: The gradient divides x exp(-x) by 1 + exp(-x), and both overflow for a very negative x.
  - id: 29b2d8c5
    about: sinc in paddle
    reason: A zero input is replaced by a constant, so the second derivative there is 0 and not -π²/3.
  - id: 641cab8d
    about: sinc in paddle
    reason: It replaces every NaN in its result by 1, even one that came from the input.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79348
  - id: 8d091e81
    about: sinc in paddle
    reason: The static modes round π to float32 inside a float64 op.
  - id: 130ae864
    about: sinc in paddle
    reason: The derivative's formula cancels near zero.
  - id: d02c2acd
    about: sinc in paddle
    reason: Where pi times x overflows, the answer is 1, as it is at zero.
  - id: ba808860
    about: sinc in paddle
    reason: The derivative's formula cancels near zero.
  - id: 49ed8535
    about: slogdet in paddle
    reason: The static modes infer the wrong shape for the result.
  - id: 8505efe3
    about: slogdet in paddle
    reason: The static modes infer the wrong shape for the result.
  - id: 9d132739
    about: slogdet in paddle
    reason: It forms the determinant before taking the logarithm, and the determinant overflows or underflows.
  - id: f7469345
    about: slogdet in paddle
    reason: It forms the determinant before taking the logarithm, and the determinant overflows or underflows.
  - id: c895583e
    about: soft_shrink in paddle
    reason: It multiplies the branch not taken by a 0 mask, so an infinite input gives NaN.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/79347
  - id: ace3a533
    about: solve in paddle
    reason: On the legacy IR the Python wrapper raises UnboundLocalError.
  - id: 8a98a889
    about: solve_triangular in paddle
    reason: With a unit diagonal, the diagonal that it never reads gets a gradient.
  - id: 1a0ff0cd
    about: sparse_cross_entropy in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/20994
  - id: 872e59a8
    about: sparse_cross_entropy in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/20994
  - id: 7cf24c50
    about: split in paddle
    reason: In float16 the number that to_static uses for "no value" overflows, so a result of [inf] is dropped.
  - id: 28c3ffe3
    about: sqrt in paddle
    reason: The vectorised float32 square root of infinity is NaN.
  - id: 0c3c96a8
    about: sqrt in paddle
    reason: On a CPU without bfloat16 instructions, to_static in bfloat16 crashes the process.
  - id: 75aaec16
    about: sqrt in paddle
    reason: On a CPU without bfloat16 instructions, the static executor fails with a bare std::exception.
  - id: 7601fd2d
    about: squeeze in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: ad93fbfc
    about: std in paddle
    reason: For an input of rank 0 the variance is set to a constant 0, even if the input is NaN.
  - id: b25b138f
    about: std in paddle
    reason: The gradient divides by the standard deviation, so where that is 0 it is NaN and not a subgradient.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/74486
  - id: ed4cbc6b
    about: std in paddle
    reason: The second backward pass of a power raises unless x's gradient is wanted, and a jvp does not want it.
  - id: 786a870e
    about: std in paddle
    reason: It squares the deviations from the mean, which overflows though the standard deviation is in range.
  - id: 5601e8c8
    about: stop_gradient in paddle
    reason: The static jvp of a product with a detached factor is zero.
  - id: e4deede0
    about: stop_gradient in paddle
    reason: The static second derivative of a product with a detached factor loses a term.
  - id: 77175d31
    about: stop_gradient in paddle
    reason: The legacy jvp raises IndexError where there is no gradient.
  - id: cce4422d
    about: svdvals in paddle
    reason: At rank 4 and above, the batch axes of the result are flattened.
  - id: 349dfff5
    about: switch_case in paddle
    reason: The in-place pass lets a later op overwrite the input that control flow passed through.
  - id: 4f0990e4
    about: switch_case, program in paddle
    reason: paddle.grad mishandles an input that is also an output, with or without control flow.
  - id: cd6c6e86
    about: switch_case in paddle
    reason: A second backward pass through a static branch loses terms.
  - id: 10119dad
    about: switch_case in paddle
    reason: A later op reads a shape that control flow has overwritten, though not every time.
  - id: fbfc13e3
    about: switch_case in paddle
    reason: For an empty tensor it reads a result that was never allocated, though not every time.
  - id: be712812
    about: switch_case in paddle
    reason: Now and then the static backward program holds a value that no longer exists.
  - id: 1721af69
    about: switch_case, cond in paddle
    reason: A second backward pass through a static branch loses terms.
  - id: a7f01e4f
    about: switch_case, cond in paddle
    reason: A branch that returns its input loses its gradient if the input is used again.
  - id: c4a4f6ef
    about: switch_case, cond in paddle
    reason: If one branch passes no gradient, the other's is dropped too.
  - id: 689f117b
    about: cond, switch_case in paddle
    reason: A second backward pass through a static branch reads freed memory, so it raises, crashes or passes.
  - id: 97ac91b2
    about: switch_case, cond in paddle
    reason: Backward reads a freed tensor if an input of a branch is used again.
  - id: b503332e
    about: switch_case, cond in paddle
    reason: For an empty tensor, adding the input to a branch's result raises an axis error in the static modes.
  - id: f49c3f9b
    about: switch_case, cond in paddle
    reason: A second backward pass through a static branch raises or crashes.
  - id: 1fd805bc
    about: switch_case, while_loop in paddle
    reason: The loop overwrites the tensors that it starts from.
  - id: 6e639e4e
    about: take in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: '410858e2'
    about: take_along_axis in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 94b168f4
    about: tensordot in paddle
    reason: With unknown shapes, the Python wrapper reshapes to two sizes of -1.
  - id: 22832f90
    about: transpose in paddle
    reason: The second backward pass raises on a null tensor.
  - id: d9e99d87
    about: variance in paddle
    reason: For an input of rank 0 the variance is set to a constant 0, even if the input is NaN.
  - id: 4c7d9512
    about: variance in paddle
    reason: The second backward pass of a power raises unless x's gradient is wanted, and a jvp does not want it.
  - id: 3f2f7fd6
    about: vector_norm in paddle
    reason: Under the infinity norm, each tied element gets the whole gradient.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/74541
  - id: 916f6be9
    about: vector_norm in paddle
    reason: The exponent 1 / p is rounded to float32 inside a float64 op.
  - id: cb699ce9
    about: vector_norm in paddle
    reason: The infinity norm passes over a NaN.
  - id: 8e8df920
    about: vector_norm in paddle
    reason: The norm sums unscaled squares, which overflow though the norm itself is in range.
  - id: dce1951e
    about: vector_norm in paddle
    reason: The gradient adds an epsilon of 1e-12 to the norm, which swamps a tiny one.
  - id: 83c10db6
    about: where in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 04db98cc
    about: while_loop in paddle
    reason: The second derivative through a loop is dropped, without an error.
  - id: 39bcbf3f
    about: while_loop in paddle
    reason: Control flow overwrites the result of a reduction, which its gradient still compares with the input.
  - id: '43449991'
    about: while_loop in paddle
    reason: A branch inside a loop loses the gradient of a captured input.
  - id: 8215422e
    about: while_loop in paddle
    reason: A branch inside a loop loses the gradient of a captured input.
  - id: 9e1b00c6
    about: while_loop in paddle
    reason: The loop's backward overwrites a gradient that a later sum still reads.
  - id: a2cca8a8
    about: while_loop in paddle
    reason: The loop overwrites the tensors that it starts from.
  - id: b1aee698
    about: while_loop in paddle
    reason: No gradient comes back from a loop with no trips, or one that starts from a constant.
  - id: dea076ea
    about: while_loop in paddle
    reason: No gradient comes back from a loop with no trips, or one that starts from a constant.
  - id: 2d7242ad
    about: while_loop in paddle
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
  - id: '36876237'
    about: while_loop in paddle
    reason: A body that ignores its carry aborts the process in backward.
  - id: 43df3954
    about: while_loop in paddle
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
  - id: 4aebd2f6
    about: while_loop in paddle
    reason: A static loop raises if its input is used again.
  - id: 5ce1a5d3
    about: while_loop in paddle
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
  - id: 8dc01b49
    about: while_loop in paddle
    reason: The loop overwrites the tensors that it starts from.
  - id: ad9a015c
    about: while_loop in paddle
    reason: A static loop raises if its input is used again.
  - id: c64c31a9
    about: while_loop in paddle
    reason: A static loop raises if its input is used again.
  - id: cbbc6311
    about: while_loop in paddle
    reason: With a loop body that ignores its carry, to_static crashes the process.
  - id: d94a3ab0
    about: while_loop in paddle
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
  - id: ef37a92d
    about: while_loop in paddle
    reason: A loop whose carry gets no gradient from the body aborts the process.
  - id: f7bb6c9e
    about: while_loop in paddle
    reason: A loop that starts from an op's result frees it, though that op's gradient still reads it.
  - id: fb971ab1
    about: while_loop in paddle
    reason: A second backward pass through a static loop raises.
  - id: 8837dbb1
    about: while_loop in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: 294a72f7
    about: while_loop, cond in paddle
    reason: A nested branch that returns a value of the outer branch loses its gradient.
  - id: 07f65262
    about: atan2 in tensorflow
    reason: The C++ gradient does not undo broadcasting.
  - id: fe321857
    about: atan2 in tensorflow
    reason: The second derivative forms 1 / (x² + y²)², which overflows when both inputs are small.
  - id: cbb2ff8f
    about: atan2 in tensorflow
    reason: The C++ gradient does not undo broadcasting.
  - id: 0dff6231
    about: atan2 in tensorflow
    reason: The gradient divides by x² + y², which overflows for a large input, so the gradient is 0.
  - id: 3674681c
    about: atan2 in tensorflow
    reason: A subnormal first operand flips the sign of the angle.
  - id: cf81559e
    about: atan2 in tensorflow
    reason: The gradient divides by x² + y², whose squares underflow or lose digits when both inputs are tiny.
  - id: 213ce844
    about: batch_norm in tensorflow
    reason: The derivative takes powers of 1 / sqrt(variance + eps), which overflow float16 for a nearly constant channel.
  - id: 93fb1228
    about: batch_norm in tensorflow
    reason: The derivative multiplies the weight by x - mean before dividing by the spread, and that product overflows.
  - id: b34c9969
    about: batch_norm in tensorflow
    reason: It computes x * scale - mean * scale, which is infinity minus infinity for an infinite weight.
  - id: f6d02369
    about: batch_norm in tensorflow
    reason: The derivative takes powers of 1 / sqrt(variance + eps), which overflow float16 for a nearly constant channel.
  - id: 0b2a1b11
    about: batch_norm in tensorflow
    reason: The derivative multiplies the weight by x - mean before dividing by the spread, and that product overflows.
  - id: abc24a9b
    about: batch_norm in tensorflow
    reason: With an input of 2e11 in float32, the second derivative of the fused batch norm is wrong.
  - id: ba9c42e0
    about: batch_norm in tensorflow
    reason: The derivative multiplies the weight by x - mean before dividing by the spread, and that product overflows.
  - id: c2dd642e
    about: batch_norm in tensorflow
    reason: The derivative takes powers of 1 / sqrt(variance + eps), which overflow float16 for a nearly constant channel.
  - id: d1560afc
    about: batch_norm in tensorflow
    reason: The derivative multiplies the weight by x - mean before dividing by the spread, and that product overflows.
  - id: c8ebba36
    about: binary_cross_entropy_with_logits in tensorflow
    reason: It computes logit - logit * target, which is infinity minus infinity for an infinite logit.
    upstream: https://github.com/tensorflow/tensorflow/issues/75256
  - id: 501b9346
    about: boolean_mask in tensorflow
    reason: Under XLA the gradient fails on a reshape to the dynamic size.
  - id: 6b6261df
    about: broadcast_to in tensorflow
    reason: The C++ gradient mixes int32 and int64 shapes.
  - id: 54451a0f
    about: cbrt in tensorflow
    reason: It is a power whose exponent is a third rounded to float16, which biases every slope.
  - id: 7af4f935
    about: cbrt in tensorflow
    reason: A subnormal input gives neither its root nor that of zero.
  - id: 20b25acf
    about: clip in tensorflow
    reason: Under XLA the maximum or minimum inside passes over a NaN, so the result is a number.
  - id: 4808bcae
    about: concat in tensorflow
    reason: With an int64 axis, the C++ gradient crashes the process.
  - id: 8bea6159
    about: concat in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: a4b5b189
    about: cond in tensorflow
    reason: ForwardAccumulator raises on this control flow inside tf.function.
  - id: ae515c47
    about: cond in tensorflow
    reason: Under XLA, the gradient of a loop inside a branch that has state fails to compile.
  - id: bd322268
    about: cond in tensorflow
    reason: With unknown shapes, XLA adds an empty gradient of the untaken branch to a full one.
  - id: 6ca3aa1a
    about: cond, switch_case in tensorflow
    reason: Grappler's arithmetic rewrite of x + x inside a branch leaves the result, or its gradient, without a value.
  - id: 4035323c
    about: cond, switch_case in tensorflow
    reason: XLA has no kernel for the FakeParam that a loop inside a branch needs.
  - id: 3756a3b9
    about: conv1d in tensorflow
    reason: "The gradient of a dilated convolution raises: the C++ one ignores the dilation, and the CPU kernel refuses it."
  - id: 2c9d8b43
    about: conv1d in tensorflow
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: 605fd617
    about: conv1d in tensorflow
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: 7d117122
    about: conv1d in tensorflow
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: 9b6d2619
    about: conv1d in tensorflow
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: 36e029ec
    about: conv2d in tensorflow
    reason: The derivative does not pass on explicit padding.
  - id: ca4e9dcf
    about: conv2d in tensorflow
    reason: The C++ gradient ignores the dilation.
  - id: 2818c6d2
    about: conv2d in tensorflow
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: 1807f0af
    about: conv_transpose2d in tensorflow
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: e21efa22
    about: conv_transpose2d in tensorflow
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: 7dbd912f
    about: cross_entropy in tensorflow
    reason: A class of weight 0 at a logit of -inf gives 0 times infinity.
  - id: b982e73e
    about: cross_entropy in tensorflow
    reason: The C++ gradient has a float32 constant.
  - id: e96dcb7b
    about: cumprod in tensorflow
    reason: The gradient divides by each factor, so its own derivative is wrong at or near a zero.
  - id: 2c62f254
    about: depthwise_conv2d in tensorflow
    reason: Under XLA, a NaN or infinity spreads to the other channels.
  - id: c50a3991
    about: depthwise_conv2d in tensorflow
    reason: Under XLA, a NaN or infinity spreads to the other channels.
  - id: '02238427'
    about: det in tensorflow
    reason: The gradient goes through an SVD, whose own derivative is wrong where two singular values are 0.
  - id: 3d1073be
    about: det in tensorflow
    reason: XLA's SVD, which this uses, gives NaN singular vectors in float16 for a well-conditioned matrix.
  - id: fae18d70
    about: det in tensorflow
    reason: The gradient goes through an SVD, whose own derivative is wrong where two singular values are 0.
  - id: a1d408a4
    about: det in tensorflow
    reason: The gradient of the SVD inside takes 1 / d as d / (d² + 1e-20), which is far off for tiny singular values.
  - id: b2d74bd5
    about: det in tensorflow
    reason: XLA's SVD, which this uses, treats off-diagonal entries below 1e-6 as 0, so it is wrong for a tiny matrix.
  - id: ce741603
    about: digamma in tensorflow
    reason: Polygamma is wrong for negative arguments.
  - id: 46ef8aa3
    about: digamma in tensorflow
    reason: Polygamma takes a time in proportion to -x.
  - id: '352835e5'
    about: divide in tensorflow
    reason: Under XLA the gradient divides by y², which underflows to 0 for a tiny y.
  - id: 8b241ff6
    about: eigvalsh in tensorflow
    reason: XLA's eigenvector iteration stops at about float32's accuracy, also in float64.
  - id: 3a88b669
    about: eigvalsh in tensorflow
    reason: The eigenvector gradient takes 1 / gap as gap / (gap² + 1e-20), which is far off for a tiny matrix.
  - id: 4be0a68e
    about: erf in tensorflow
    reason: In float64, a huge or infinite input gives NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/108483
  - id: ce972bdb
    about: erf in tensorflow
    reason: In float64, a huge or infinite input gives NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/124773
  - id: 097c86b2
    about: gather in tensorflow
    reason: The C++ gradient does not normalise a negative axis.
  - id: 45193fd9
    about: gather in tensorflow
    reason: The C++ gradient mixes an int64 axis with int32 constants.
  - id: a04774cf
    about: gather in tensorflow
    reason: With batch_dims, the gradient makes its offsets in the dtype of the indices, and Range has no int16.
  - id: c2b7d93d
    about: gather in tensorflow
    reason: The gradient uses ops that lack the int16 indices which forward takes.
  - id: 57f655fe
    about: gather_nd in tensorflow
    reason: The gradient raises for indices of rank 1.
  - id: 709359f4
    about: gather_nd in tensorflow
    reason: The gradient raises for indices of rank 1.
  - id: 934020d3
    about: gather_nd in tensorflow
    reason: ForwardAccumulator raises on the gradient's IndexedSlices.
  - id: 4b2af0fb
    about: gelu in tensorflow
    reason: gelu makes its constants with tf.cast, which rounds them to float32 also in float64.
  - id: 4de95e70
    about: gelu in tensorflow
    reason: gelu makes its constants with tf.cast, which rounds them to float32 also in float64.
  - id: 78998b82
    about: gelu in tensorflow
    reason: gelu makes its constants with tf.cast, which rounds them to float32 also in float64.
  - id: bdeef192
    about: gelu in tensorflow
    reason: In the derivative of the tanh form, a power of a large x overflows and is multiplied by a slope of 0.
  - id: 60823be2
    about: gelu in tensorflow
    reason: gelu makes its constants with tf.cast, which rounds them to float32 also in float64.
  - id: 619dece7
    about: hypot in tensorflow
    reason: At equal operands the first gets the whole gradient, though the function is smooth.
    upstream: https://github.com/tensorflow/tensorflow/pull/127697
  - id: d15898f4
    about: hypot in tensorflow
    reason: Under XLA the maximum or minimum inside passes over a NaN, so the result is a number.
  - id: 784642b3
    about: hypot in tensorflow
    reason: Forward mode divides the tangent by the larger operand, which overflows when both operands are tiny.
  - id: 7fda53d6
    about: hypot in tensorflow
    reason: Under XLA the gradient divides by the square of the larger operand, which underflows when both are tiny.
  - id: b6b33323
    about: hypot in tensorflow
    reason: The second derivative forms the smaller operand over the cube of the larger, which overflows for small ones.
  - id: a21e955d
    about: i0 in tensorflow
    reason: It multiplies exp(x) by a small factor, and exp(x) overflows while the product is still in range.
    upstream: https://github.com/tensorflow/tensorflow/issues/124772
  - id: 1bbd00aa
    about: i0 in tensorflow
    reason: The formula has the term I1(x) / x, which is lost when I1(x), about x / 2, underflows to 0.
  - id: 3d533fa4
    about: i0e in tensorflow
    reason: The formula has the term I1(x) / x, which is lost when I1(x), about x / 2, underflows to 0.
  - id: 89218b8d
    about: i1 in tensorflow
    reason: It multiplies exp(x) by a small factor, and exp(x) overflows while the product is still in range.
  - id: 0b7a8ae8
    about: i1 in tensorflow
    reason: The formula has the term I1(x) / x, which is lost when I1(x), about x / 2, underflows to 0.
  - id: e3cdee14
    about: i1 in tensorflow
    reason: The derivative forms 1 / x or its square, which overflows for a tiny x before the terms can cancel.
  - id: 9f1a35ff
    about: i1 in tensorflow
    reason: The second derivative subtracts terms of size 1 / x, which cancel near zero.
  - id: 498a91da
    about: i1e in tensorflow
    reason: The derivative forms 1 / x or its square, which overflows for a tiny x before the terms can cancel.
  - id: 92939d2b
    about: i1e in tensorflow
    reason: The formula has the term I1(x) / x, which is lost when I1(x), about x / 2, underflows to 0.
  - id: ce74ffa0
    about: i1e in tensorflow
    reason: The derivative forms 1 / x or its square, which overflows for a tiny x before the terms can cancel.
  - id: e3f18fa3
    about: i1e in tensorflow
    reason: The second derivative subtracts terms of size 1 / x, which cancel near zero.
  - id: 1456e7c0
    about: inv in tensorflow
    reason: XLA does this by QR, which takes entries below the diagonal for 0 when their squares underflow.
  - id: 7d3da845
    about: inv in tensorflow
    reason: XLA does this by QR, which squares the entries to take a column's norm, and that overflows for a huge matrix.
  - id: fb737146
    about: l2_normalize in tensorflow
    reason: The second derivative multiplies two sums of the inputs before it divides by the norm, and float16 overflows.
  - id: 1af004e9
    about: l2_normalize in tensorflow
    reason: The sum of squares overflows for a large vector, so the result is 0.
  - id: e3a4843e
    about: l2_normalize in tensorflow
    reason: The derivative forms the cube of 1 / norm, which overflows float16 for a small vector.
  - id: 228f25e0
    about: leaky_relu in tensorflow
    reason: The negative slope is stored as a float32, so in float64 it has only 7 or 8 right digits.
  - id: 8c1a5415
    about: leaky_relu in tensorflow
    reason: The negative slope is stored as a float32, so in float64 it has only 7 or 8 right digits.
  - id: 8c7ea4d7
    about: lgamma in tensorflow
    reason: Polygamma is wrong for negative arguments.
  - id: 74cb9dd2
    about: lgamma in tensorflow
    reason: Polygamma takes a time in proportion to -x.
  - id: 2dba2bde
    about: log_softmax in tensorflow
    reason: The C++ gradient sums over axis 1, and not the last axis.
  - id: f38920da
    about: log_softmax in tensorflow
    reason: The C++ gradient sums over axis 1, and not the last axis.
  - id: 1b22d85b
    about: logaddexp in tensorflow
    reason: At a tie the maximum inside gives the first operand the whole gradient, though the function is smooth.
    upstream: https://github.com/tensorflow/tensorflow/pull/127741
  - id: 594314ab
    about: logcumsumexp in tensorflow
    reason: Its running maximum passes over a NaN, so the result is -inf or a number where it should be NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/111383
  - id: 90171f4a
    about: logcumsumexp in tensorflow
    reason: The gradient adds small logarithms to a huge input and subtracts the input again, which rounds them away.
  - id: 0b7372cf
    about: matrix_exp in tensorflow
    reason: The Padé approximant is used beyond its range, and loses half the digits.
  - id: 288af839
    about: matrix_exp in tensorflow
    reason: The Padé approximant is used beyond its range, and loses half the digits.
  - id: 5253d457
    about: matrix_exp in tensorflow
    reason: The coefficients of its Padé approximant, up to 17297280, overflow float16, so the result is NaN.
  - id: b7fada91
    about: matrix_exp in tensorflow
    reason: The second derivative of a v1 loop is dropped, without an error.
  - id: d20f1833
    about: matrix_exp in tensorflow
    reason: The Padé approximant is used beyond its range, and loses half the digits.
  - id: 098bd46f
    about: matrix_exp in tensorflow
    reason: Its squaring loop has no bound, which XLA needs for the gradient.
  - id: ce8a5a59
    about: matrix_norm in tensorflow
    reason: tf.norm computes its axes in a way that XLA cannot compile.
  - id: 7c2c9dfc
    about: matrix_norm in tensorflow
    reason: tf.norm squares its input, so a tiny norm is raised to a floor, or is 0 if the squares underflow.
  - id: c4b87f1e
    about: matrix_norm in tensorflow
    reason: The sum of squares overflows for a large input, though its root is in range.
  - id: 4418f77f
    about: max_pool in tensorflow
    reason: The search for the largest starts from the lowest finite number, which no NaN replaces.
    upstream: https://github.com/tensorflow/tensorflow/issues/2501
  - id: b1bd0dcb
    about: max_pool in tensorflow
    reason: The search for the largest starts from the lowest finite number, which is above minus infinity.
  - id: 7242be46
    about: max_pool in tensorflow
    reason: The derivative does not pass on explicit padding.
  - id: 93984be8
    about: max_pool in tensorflow
    reason: The derivative does not pass on explicit padding.
  - id: c8851d47
    about: max_pool in tensorflow
    reason: The derivative does not pass on explicit padding.
  - id: 2ecb9c73
    about: maximum in tensorflow
    reason: XLA on CPU swallows a NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/116992
  - id: c865a670
    about: minimum in tensorflow
    reason: XLA on CPU swallows a NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/116992
  - id: 2bb22bd5
    about: nanmean in tensorflow
    reason: In float16 the sum overflows before it is divided, though the mean is in range.
  - id: 09529f5a
    about: ndtri in tensorflow
    reason: Under XLA it is computed from 2x - 1, which loses the lower tail.
  - id: 4e3d7114
    about: ndtri in tensorflow
    reason: Under XLA it is computed from 2x - 1, which loses the lower tail.
  - id: 398a3678
    about: ndtri in tensorflow
    reason: Under XLA it is computed from 2x - 1, which loses the lower tail.
  - id: 96f97703
    about: pinv in tensorflow
    reason: The eigh and SVD gradients use 1 / (gap² + 1e-20); at a zero gap, XLA's derivative of it overflows to NaN.
  - id: cf76cbb1
    about: pinv in tensorflow
    reason: XLA's SVD, which this uses, gives NaN singular vectors in float16 for a well-conditioned matrix.
  - id: e5fd9119
    about: pinv in tensorflow
    reason: XLA's SVD, which this uses, stops iterating at about float32's accuracy, also in float64.
  - id: 0daf23b8
    about: pinv in tensorflow
    reason: XLA's SVD, which this uses, squares the entries to take a norm, and that overflows for a huge matrix.
  - id: 56314fe9
    about: pinv in tensorflow
    reason: The gradient of the SVD inside squares the singular values, which overflows for a huge matrix.
  - id: b51b38e9
    about: pinv in tensorflow
    reason: The gradient of the SVD inside takes 1 / d as d / (d² + 1e-20), which is far off for tiny singular values.
  - id: bd27a3a4
    about: pinv in tensorflow
    reason: XLA's SVD, which this uses, treats off-diagonal entries below 1e-6 as 0, so it is wrong for a tiny matrix.
  - id: 264b8c9f
    about: power in tensorflow
    reason: The second derivative at a base of 0 is NaN, where it is 0.
  - id: 7806a59f
    about: power in tensorflow
    reason: For an exponent of 0 the gradient at 0 is 0 times infinity.
  - id: 04f5b854
    about: power in tensorflow
    reason: "The second derivative forms y(y - 1), which overflows for a large exponent and meets a power of 0: NaN."
  - id: 0cab8090
    about: power in tensorflow
    reason: At a tiny x the tangent times 1 / x overflows, and is then multiplied by the exponent of 0.
  - id: 3bf7c98c
    about: power in tensorflow
    reason: The second derivative multiplies 1 / x, which overflows for a tiny x, by a power that has underflowed to 0.
  - id: 4944f63d
    about: power in tensorflow
    reason: "The second derivative forms y(y - 1), which overflows for a large exponent and meets a power of 0: NaN."
  - id: 0de2fa39
    about: qr in tensorflow
    reason: QR squares the entries to take a column's norm, and that overflows for a huge matrix.
  - id: d85baa37
    about: qr in tensorflow
    reason: QR takes entries below the diagonal for 0 when their squares underflow.
  - id: 96ea1eec
    about: reduce_max, reduce_min in tensorflow
    reason: XLA on CPU swallows a NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/116992
  - id: 510663d0
    about: reduce_mean in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: e3ddab63
    about: reduce_mean in tensorflow
    reason: With an int64 axis, the C++ gradient crashes the process.
  - id: fb01fef5
    about: reduce_mean in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 1ac3fb71
    about: reduce_min, reduce_max in tensorflow
    reason: reduced_shape passes an int64 axis to DynamicStitch, which takes only int32.
  - id: da8eefe5
    about: reduce_min, reduce_max in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 58bd65f8
    about: reduce_prod in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 6383449c
    about: reduce_prod in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 73a03c53
    about: reduce_prod in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 389a53c2
    about: reduce_sum in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 7ecf0245
    about: reduce_sum in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 7f11f198
    about: reduce_sum in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 477596cf
    about: relu6 in tensorflow
    reason: Under XLA the maximum or minimum inside passes over a NaN, so the result is a number.
    upstream: https://github.com/tensorflow/tensorflow/issues/119628
  - id: 4a5830aa
    about: remainder in tensorflow
    reason: The gradient for y is -floor(x / y), and a tiny negative x / y underflows to 0, so it is 0 and not 1.
  - id: 01f46768
    about: resize_bilinear in tensorflow
    reason: Forward mode drops the tangent, without an error.
  - id: 7cda5d11
    about: scan in tensorflow
    reason: ForwardAccumulator raises on this control flow inside tf.function.
  - id: db7db691
    about: scan in tensorflow
    reason: Under XLA, the gradient of a transpose inside a loop needs a constant that the loop does not keep.
  - id: 4263bed4
    about: scatter_max, scatter_min in tensorflow
    reason: An update that is NaN is passed over, and the old value stays.
  - id: f77ab0f2
    about: segment_max, segment_min in tensorflow
    reason: The gradient divides by a count of elements, which is 0 in an empty segment, so the jvp there is NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/57002
  - id: 2609abf9
    about: segment_mean in tensorflow
    reason: The gradient divides by a count of elements, which is 0 in an empty segment, so the jvp there is NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/127233
  - id: 0456a83d
    about: segment_min, segment_max in tensorflow
    reason: Under XLA the maximum or minimum inside passes over a NaN, so the result is a number.
    upstream: https://github.com/tensorflow/tensorflow/issues/118375
  - id: 9e7f43c2
    about: segment_min, segment_max in tensorflow
    reason: The search starts from the largest or lowest finite number, so a segment of infinities gives that number.
  - id: 5c516981
    about: segment_prod in tensorflow
    reason: The gradient divides by a zero factor on the side that where does not take, so its own derivative is NaN.
  - id: 7490ef51
    about: segment_prod in tensorflow
    reason: The gradient is set to a constant 0 in a segment with two zeros, so its own derivative is lost.
  - id: e46a4560
    about: segment_prod in tensorflow
    reason: The second derivative divides the whole product twice by a factor, which overflows when that factor is small.
  - id: 9ea7a0a3
    about: selu in tensorflow
    reason: The C++ gradient takes the wrong side for a tiny negative input.
  - id: d12cb7a7
    about: sinc in tensorflow
    reason: It divides by x, also on the side that where does not take, so the derivative is NaN at or very near zero.
    upstream: https://github.com/tensorflow/tensorflow/pull/127478
  - id: e5387bb8
    about: sinc in tensorflow
    reason: In a v1 graph its test x == 0 compares objects and not values, so sinc(0) is 0 / 0.
  - id: 4ada424d
    about: sinc in tensorflow
    reason: The derivative of sin(πx) / πx is a difference of two terms of size 1 / x, which cancel near zero.
  - id: 8d674c4e
    about: sinc in tensorflow
    reason: The derivative of sin(πx) / πx is a difference of two terms of size 1 / x, which cancel near zero.
  - id: d8660c75
    about: sinc in tensorflow
    reason: The second derivative of sin(πx) / πx is a sum of terms of size 1 / x², which cancel near zero.
  - id: 76bd6575
    about: slice in tensorflow
    reason: Under XLA, the gradient of an empty slice with a negative step has the wrong shape.
  - id: c6f9ff60
    about: slice in tensorflow
    reason: Under XLA, the gradient of an empty slice with a step has the wrong shape.
  - id: 6af89323
    about: slogdet in tensorflow
    reason: XLA's SVD, which this uses, gives NaN singular vectors in float16 for a well-conditioned matrix.
  - id: 99b25abd
    about: slogdet in tensorflow
    reason: XLA's SVD, which this uses, stops iterating at about float32's accuracy, also in float64.
  - id: 4aa69859
    about: slogdet in tensorflow
    reason: XLA does this by QR, which takes entries below the diagonal for 0 when their squares underflow.
  - id: 6317bf42
    about: slogdet in tensorflow
    reason: The gradient of the SVD inside squares the singular values, which overflows for a huge matrix.
  - id: 8fe8f417
    about: slogdet in tensorflow
    reason: XLA's SVD, which this uses, treats off-diagonal entries below 1e-6 as 0, so it is wrong for a tiny matrix.
  - id: d025a289
    about: slogdet in tensorflow
    reason: XLA does this by QR, which squares the entries to take a column's norm, and that overflows for a huge matrix.
  - id: de4bd1b3
    about: slogdet in tensorflow
    reason: The gradient of the SVD inside takes 1 / d as d / (d² + 1e-20), which is far off for tiny singular values.
  - id: 18f796a5
    about: softmax in tensorflow
    reason: With oneDNN it raises above rank 5, which the plain kernel takes.
  - id: 9c4a1b41
    about: softmax in tensorflow
    reason: With oneDNN, the other elements beside a NaN are 0, and not NaN.
  - id: a5117b0e
    about: solve in tensorflow
    reason: XLA does this by QR, which takes entries below the diagonal for 0 when their squares underflow.
  - id: c085786e
    about: solve in tensorflow
    reason: XLA does this by QR, which takes entries below the diagonal for 0 when their squares underflow.
  - id: 965301c4
    about: sort in tensorflow
    reason: The gradient raises for an empty tensor.
  - id: 51c403fe
    about: std in tensorflow
    reason: It is the root of the variance, so where all values are equal its gradient is NaN and no subgradient.
    upstream: https://github.com/tensorflow/tensorflow/issues/56830
  - id: 3f5b01cd
    about: std in tensorflow
    reason: In float16 the variance of values near 0.001 underflows before its root is taken.
  - id: ed4f8995
    about: std in tensorflow
    reason: The variance overflows for a large input, though its root is in range.
  - id: 0250f569
    about: svdvals in tensorflow
    reason: XLA's SVD, which this uses, stops iterating at about float32's accuracy, also in float64.
  - id: e8e00ffc
    about: svdvals in tensorflow
    reason: Under XLA in float16, singular values well above rounding come out as 0.
  - id: 9d1ebaa7
    about: svdvals in tensorflow
    reason: XLA's SVD, which this uses, squares the entries to take a norm, and that overflows for a huge matrix.
  - id: a94473cc
    about: svdvals in tensorflow
    reason: The gradient of the SVD inside squares the singular values, which overflows for a huge matrix.
  - id: d58d6bab
    about: svdvals in tensorflow
    reason: The gradient of the SVD inside takes 1 / d as d / (d² + 1e-20), which is far off for tiny singular values.
  - id: ff9a7305
    about: svdvals in tensorflow
    reason: XLA's SVD, which this uses, treats off-diagonal entries below 1e-6 as 0, so it is wrong for a tiny matrix.
  - id: 287da499
    about: switch_case in tensorflow
    reason: ForwardAccumulator raises on this control flow inside tf.function.
  - id: ec59a3a0
    about: switch_case, cond in tensorflow
    reason: ForwardAccumulator raises on this control flow inside tf.function.
  - id: 9a86c4c2
    about: take in tensorflow
    reason: The C++ gradient does not normalise a negative axis.
  - id: f8b268f2
    about: take_along_axis in tensorflow
    reason: The C++ gradient mixes int32 and int64 shapes.
  - id: 5fee0634
    about: transpose in tensorflow
    reason: The derivative refuses the negative axes that forward takes.
  - id: 986beaef
    about: vector_norm in tensorflow
    reason: The p-norm is a root of a sum of powers, so its gradient at zero is NaN and no subgradient.
    upstream: https://github.com/tensorflow/tensorflow/issues/12071
  - id: '11549790'
    about: vector_norm in tensorflow
    reason: The p-th powers of a tiny input underflow to 0, where the slope of the root is infinite.
  - id: 7375f807
    about: vector_norm in tensorflow
    reason: The sum of squares overflows for a large input, though its root is in range.
  - id: c9511178
    about: vector_norm in tensorflow
    reason: The sum of p-th powers overflows for a large input, though its root is in range.
  - id: bb2e053f
    about: while_loop in tensorflow
    reason: The second derivative of a v1 loop is dropped, without an error.
  - id: 3a30e794
    about: while_loop, cond in tensorflow
    reason: ForwardAccumulator raises on this control flow inside tf.function.
  - id: 9703f25d
    about: xdivy in tensorflow
    reason: The second derivative divides by y⁴, which overflows float16 from y = 16, so a term is lost.
  - id: c9265267
    about: xdivy in tensorflow
    reason: The derivative along x is masked to 0 where x is 0.
    upstream: https://github.com/tensorflow/tensorflow/issues/127238
  - id: cbb3dc16
    about: xdivy in tensorflow
    reason: The second derivative divides by y⁴, which underflows or loses digits for a small y.
  - id: 5ad09300
    about: xdivy in tensorflow
    reason: The gradient divides by y², which overflows float16 from y = 256, so the gradient for y is 0.
  - id: 5d46aad8
    about: xdivy in tensorflow
    reason: The gradient divides by y², which underflows or loses digits for a tiny y.
  - id: de854632
    about: xdivy in tensorflow
    reason: The gradient divides by y², which underflows or loses digits for a tiny y.
  - id: 6978a149
    about: xlog1py in tensorflow
    reason: Its gradient uses xdivy, whose derivative along x is masked to 0 where x is 0.
  - id: 14bab170
    about: xlogy in tensorflow
    reason: Its gradient uses xdivy, whose derivative along x is masked to 0 where x is 0.
    upstream: https://github.com/tensorflow/tensorflow/issues/127240
  - id: '47870669'
    about: xlogy in tensorflow
    reason: The second derivative divides by y², which underflows or loses digits for a tiny y.
  - id: 98bc0aa0
    about: acosh in torch
    reason: The gradient squares x, which overflows float16 from 256 on, so the gradient is 0.
  - id: cc748c38
    about: acosh in torch
    reason: Inductor's vectorised acosh is not finite at x = 1e25 in float32, where it should be 58.26.
  - id: 6080f3ac
    about: atan2 in torch
    reason: In float16 the second derivative squares 1/(x² + y²), which underflows to 0, so a term is lost.
  - id: b0798596
    about: atan2 in torch
    reason: In float16 the second derivative squares 1/(x² + y²), which overflows when both inputs are small.
  - id: a0d7bdda
    about: atan2 in torch
    reason: The gradient divides by x² + y², which overflows float16 for a large input, so the gradient is 0.
  - id: f96520af
    about: atan2 in torch
    reason: The gradient takes 1/(x² + y²), which overflows when both inputs are tiny.
  - id: fcc168ba
    about: atan2 in torch
    reason: When both inputs are tiny, x² + y² underflows to 0 and the gradient is set to 0.
  - id: 03e77f08
    about: attention in torch
    reason: The second derivative multiplies a huge value by a huge key, which overflows and gives NaN in place of 0.
  - id: 79e93bab
    about: avg_pool in torch
    reason: With ceil_mode, Inductor's gradient divides by the whole window where only a part lies inside.
    upstream: https://github.com/pytorch/pytorch/issues/198119
  - id: 2a292f46
    about: batch_norm in torch
    reason: In float16, a power of the inverse spread overflows for a constant channel.
  - id: 85c2d351
    about: batch_norm in torch
    reason: It folds the weight into a scale and a shift, so an infinite weight gives NaN.
  - id: fbcfb2d1
    about: batch_norm in torch
    reason: In float16, a power of the inverse spread overflows for a constant channel.
  - id: 6429d218
    about: batch_norm in torch
    reason: The gradient multiplies a huge weight by a huge input before dividing by the spread, which overflows.
  - id: d2c0eeb7
    about: binary_cross_entropy_with_logits in torch
    reason: For a very negative logit it subtracts two huge terms, which loses the answer, or gives NaN at -inf.
    upstream: https://github.com/pytorch/pytorch/issues/135359
  - id: 79fe1a1e
    about: clip in torch
    reason: Where the two bounds are equal, neither gets the gradient.
  - id: 20b4dc2f
    about: cond, switch_case in torch
    reason: Inductor overwrites the cotangent inside a branch, though a later sum still reads it.
  - id: b26bac6c
    about: conv1d in torch
    reason: On a CPU with bfloat16 instructions, an infinite input gives NaN where the result is infinite.
  - id: 9595a07f
    about: conv2d in torch
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: fc197818
    about: conv2d in torch
    reason: On a CPU with bfloat16 instructions, an infinite input gives NaN where the result is infinite.
  - id: b31f680a
    about: conv_transpose2d in torch
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: c7371341
    about: conv_transpose2d in torch
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: 7b9d1ae0
    about: copysign in torch
    reason: The slope is a ratio of the input and the output, which is NaN at an infinity.
  - id: c09b1469
    about: copysign in torch
    reason: The slope is output / x, so its derivative divides the tangent by a tiny x, which overflows into NaN.
  - id: 911e840e
    about: cosine_similarity in torch
    reason: The squares in the norm overflow for a huge input, and dividing by the infinite norm gives 0.
  - id: cc7bc4f1
    about: cross_entropy in torch
    reason: A class of weight 0 at a logit of -inf gives 0 times infinity.
  - id: 4232874b
    about: cumprod in torch
    reason: With a zero, the second derivative takes a time that is quadratic in the length.
  - id: 75596cba
    about: det in torch
    reason: At a singular matrix the second derivative is NaN, though the determinant is a polynomial.
  - id: 9a889c52
    about: det in torch
    reason: "At a singular 4×4 matrix the second derivative is finite but far off: 384 where it should be 73.6."
  - id: a8d0f9a8
    about: det in torch
    reason: At a singular matrix the second derivative is NaN, though the determinant is a polynomial.
  - id: dd51ddb9
    about: det in torch
    reason: At a singular matrix the derivative is zero, where the cofactors are not.
    upstream: https://github.com/pytorch/pytorch/issues/104675
  - id: f99bc995
    about: det in torch
    reason: At a singular matrix the derivative is zero, where the cofactors are not.
    upstream: https://github.com/pytorch/pytorch/issues/104675
  - id: efbd4ddb
    about: det in torch
    reason: The derivative divides by differences of squared singular values, which underflow to 0 for a tiny matrix.
  - id: 37078b80
    about: digamma in torch
    reason: Trigamma takes sin(πx) without reducing x first, so for a large negative x no digit is right.
  - id: 4b83c384
    about: digamma in torch
    reason: Polygamma takes a time in proportion to -x.
  - id: f2c06e02
    about: gather in torch
    reason: With an expanded int32 index, torch.gather reads the wrong rows.
  - id: 6a1a5fb3
    about: gather in torch
    reason: Backward refuses the expanded int32 index that forward took.
  - id: 34269bbb
    about: gelu in torch
    reason: The derivative multiplies x², which overflows for a huge x, by a factor that is 0, giving NaN.
  - id: 469a1e82
    about: gelu in torch
    reason: The derivative multiplies x², which overflows for a huge x, by a factor that is 0, giving NaN.
  - id: 23a59b03
    about: gelu in torch
    reason: The oneDNN kernel gives NaN at +inf, where the answer is +inf.
    upstream: https://github.com/pytorch/pytorch/issues/185770
  - id: 4c568d73
    about: group_norm in torch
    reason: With create_graph, which torch.func always sets, the float16 gradient is NaN for equal inputs.
  - id: 60bfb095
    about: group_norm in torch
    reason: In float16, a power of the inverse spread overflows for a constant channel.
  - id: e75ac373
    about: group_norm in torch
    reason: In float16, a power of the inverse spread overflows for a constant channel.
  - id: e941f854
    about: group_norm in torch
    reason: It folds the weight into a scale and a shift, so an infinite weight gives NaN.
  - id: 0efc3833
    about: group_norm in torch
    reason: The cube of the inverse spread underflows for a huge input, so one of two terms that should cancel is lost.
  - id: 2bbfc3e1
    about: group_norm in torch
    reason: 'Forward over reverse leaves a residue that does not scale with the tangent: zero tangents give a non-zero answer.'
  - id: 3471ab7c
    about: group_norm in torch
    reason: The second derivative multiplies weight × x by another huge term before it divides, which overflows.
  - id: edd3dbd5
    about: group_norm in torch
    reason: The gradient multiplies a huge weight by a huge input before dividing by the spread, which overflows.
  - id: 4ed4dde3
    about: hard_shrink in torch
    reason: With a threshold of 0 it is the identity, but its gradient at 0 is 0.
    upstream: https://github.com/pytorch/pytorch/issues/80803
  - id: e0c4f6cc
    about: hard_sigmoid in torch
    reason: The gradient's 1/6 is rounded to float32 inside a float64 op.
  - id: 605df86a
    about: hypot in torch
    reason: At (0, 0) the gradient x / hypot(x, y) is 0/0, so it is NaN and not a subgradient.
  - id: e2c98937
    about: hypot in torch
    reason: In float16 the second derivative divides the tangent by a tiny hypot, which overflows and gives NaN.
  - id: '347778e3'
    about: i0 in torch
    reason: It computes exp(x) before scaling it down, and exp(x) overflows while the answer is still in range.
    upstream: https://github.com/pytorch/pytorch/issues/192293
  - id: '70074586'
    about: i1 in torch
    reason: It computes exp(x) before scaling it down, and exp(x) overflows while the answer is still in range.
    upstream: https://github.com/pytorch/pytorch/issues/192293
  - id: 2a973138
    about: i1 in torch
    reason: The slope is I0(x) - I1(x)/x, whose derivative subtracts two terms near 1/(2x) and keeps only rounding.
  - id: be12ba7a
    about: i1e in torch
    reason: For a tiny x the slope is set to the constant 1/2, so the second derivative is 0 in place of -1.
  - id: fd4fcd83
    about: kron in torch
    reason: It takes a view that a non-contiguous operand does not allow.
  - id: 9ed09bef
    about: l2_normalize in torch
    reason: At a vector of zeros the second derivative is NaN, though epsilon makes the function linear there.
  - id: 02a1562b
    about: l2_normalize in torch
    reason: The squares in the norm overflow for a huge input, and dividing by the infinite norm gives 0.
  - id: f05aa6dd
    about: l2_normalize in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: 0d99a131
    about: layer_norm in torch
    reason: In float16, a power of the inverse spread overflows for a constant channel.
  - id: 19aae9c0
    about: layer_norm in torch
    reason: In float16, a power of the inverse spread overflows for a constant channel.
  - id: '34203817'
    about: layer_norm in torch
    reason: The gradient multiplies a huge weight by a huge input before dividing by the spread, which overflows.
  - id: 40bd197c
    about: ldexp in torch
    reason: For a negative exponent the gradient is 0.
    upstream: https://github.com/pytorch/pytorch/issues/187460
  - id: 514cc54f
    about: log_ndtr in torch
    reason: The gradient exponentiates log_ndtr(x) + x²/2, which cancels badly for a very negative x.
  - id: 9d9cfabf
    about: log_ndtr in torch
    reason: The gradient exponentiates log_ndtr(x) + x²/2, which cancels badly for a very negative x.
  - id: c82ef7da
    about: logaddexp in torch
    reason: In float16 the second derivative multiplies the tangent by exp(y - x), which overflows at a gap of 11.
    upstream: https://github.com/pytorch/pytorch/issues/196704
  - id: e0c77d41
    about: logaddexp in torch
    reason: The second derivative is NaN once the exponential of the operands' difference overflows.
  - id: 91a8d09c
    about: logcumsumexp in torch
    reason: The forward-mode rule subtracts the overall maximum, so early sums underflow and give 0/0 in float16.
  - id: db25e27d
    about: logcumsumexp in torch
    reason: In float16, with cotangents of both signs, forward mode divides 0 by 0 inside the gradient's running sums.
  - id: 18d3d3f5
    about: logcumsumexp in torch
    reason: The gradient adds the cotangents' logarithms to the output, where a huge input rounds them away.
  - id: 0c5a8fc4
    about: logsumexp in torch
    reason: The weights come from the rounded output, so for large inputs they do not add up to 1.
  - id: c9e27ce3
    about: masked_attention in torch
    reason: The second derivative multiplies a huge value by a huge key, which overflows and gives NaN in place of 0.
  - id: 838d0356
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: 86626b9b
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: 96a32f21
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: 96d00a3f
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: ac3f5cd8
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: dd38d740
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: be2e12b1
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: 3b81fd13
    about: matrix_norm in torch
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
  - id: 4e177abb
    about: matrix_norm in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: 700f54a8
    about: matrix_norm in torch
    reason: The derivative subtracts squared singular values, which overflow for a huge matrix and give NaN.
  - id: 533fd42e
    about: mish in torch
    reason: The second derivative goes through exp(x), which overflows for a large x and gives NaN in place of 0.
  - id: '10078592'
    about: multiply in torch
    reason: Under vmap, the jvp of a rank-0 tensor times a Python scalar is float64.
    upstream: https://github.com/pytorch/pytorch/issues/160513
  - id: 2aa084c7
    about: nanmean in torch
    reason: In float16 the sum overflows before it is divided, though the mean is in range.
  - id: 3be76eeb
    about: power in torch
    reason: At an exponent of 0 the mixed second derivative is dropped.
  - id: b47cb1b3
    about: power in torch
    reason: The second derivative goes through log(x) and 1/x, so at or next to a base of 0 it is NaN and not 0.
    upstream: https://github.com/pytorch/pytorch/issues/95180
  - id: e59c0666
    about: power in torch
    reason: The power underflows to 0 for a tiny base, so the second derivative loses its term power / base.
  - id: d02b7cee
    about: reduce_min, reduce_max in torch
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
    upstream: https://github.com/pytorch/pytorch/issues/195214
  - id: 672b21e4
    about: remainder in torch
    reason: Inductor's vectorised remainder is NaN for an infinite divisor.
    upstream: https://github.com/pytorch/pytorch/issues/198057
  - id: 1b88ca8d
    about: remainder in torch
    reason: The vectorised remainder is NaN where the quotient overflows, though the scalar one is right.
  - id: 2a65ecff
    about: remainder in torch
    reason: Inductor's gradient takes floor(x / y), which is 0 in place of -1 when a negative quotient underflows.
  - id: 3238bb38
    about: remainder in torch
    reason: Inductor's vectorised remainder is x - floor(x / y)·y, which loses every digit for a huge quotient.
  - id: e622c605
    about: rms_norm in torch
    reason: For a huge x the gradient's 1/rms³ underflows, which loses a term, or gives NaN if weight × x overflows.
  - id: 2968b16e
    about: scan in torch
    reason: Forward mode drops the tangent through control flow, without an error.
  - id: 47651acd
    about: scan in torch
    reason: The second derivative through control flow is dropped, without an error.
  - id: 65e7eb5d
    about: scatter_max, scatter_min in torch
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
  - id: 80d597d1
    about: scatter_min in torch
    reason: Inductor recomputes the fused input in another precision, so no element equals the result.
  - id: 9a317450
    about: scatter_mul in torch
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
  - id: b3e731e9
    about: scatter_mul in torch
    reason: Forward mode drops the tangent, without an error.
    upstream: https://github.com/pytorch/pytorch/issues/196702
  - id: b8739cbb
    about: scatter_mul in torch
    reason: Forward mode drops the tangent, without an error.
    upstream: https://github.com/pytorch/pytorch/issues/196702
  - id: ff0f5fe6
    about: scatter_mul in torch
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
  - id: d5ab3775
    about: scatter_mul in torch
    reason: The gradient multiplies the cotangent by the whole product before dividing by a factor, which overflows.
  - id: ea937b7f
    about: scatter_mul in torch
    reason: The gradient multiplies the cotangent by the whole product before dividing by a factor, which overflows.
  - id: f901cad4
    about: segment_min, segment_max in torch
    reason: With a negative cotangent, each of several ties gets the whole gradient.
  - id: 13ffffa7
    about: sign in torch
    reason: A NaN in the input is swallowed.
    upstream: https://github.com/pytorch/pytorch/issues/41245
  - id: 7d55b4e4
    about: sinc in torch
    reason: At 0 the slope is set to a constant, so the second derivative is 0 in place of -π²/3.
  - id: bf76809b
    about: sinc in torch
    reason: At 0 the second derivative is NaN, where it should be -π²/3.
    upstream: https://github.com/pytorch/pytorch/issues/89459
  - id: 1b5fd2ee
    about: sinc in torch
    reason: The slope divides by πx², so for a tiny x the second derivative overflows and is NaN.
  - id: e1bf1dfe
    about: sinc in torch
    reason: The slope's numerator, πx·cos(πx) - sin(πx), cancels to 0 for a tiny x.
  - id: 116fc746
    about: soft_shrink in torch
    reason: A NaN in the input is swallowed.
  - id: 2a63dd7c
    about: solve_triangular in torch
    reason: Back substitution multiplies a huge entry by the solution so far, which overflows before it is divided.
  - id: 1c6a9f58
    about: std in torch
    reason: The gradient takes 1/(2·std) first, which overflows float16 when the spread is tiny.
  - id: d70bee8a
    about: std in torch
    reason: The variance of huge inputs overflows before its square root is taken.
  - id: 68fda6eb
    about: svdvals in torch
    reason: The derivative divides by differences of squared singular values, which underflow to 0 for a tiny matrix.
  - id: 9b536b92
    about: svdvals in torch
    reason: The derivative subtracts squared singular values, which overflow for a huge matrix and give NaN.
  - id: f602ce01
    about: cond, switch_case in torch
    reason: Inductor keeps a branch's constant of rank 2 or more from the outer graph, which then passes no tensor for it.
  - id: 7139341f
    about: switch_case, cond in torch
    reason: Under vmap both branches run, and a NaN leaks from the one that was not taken.
  - id: 74bc5933
    about: switch_case, cond in torch
    reason: The second derivative through control flow is dropped, without an error.
  - id: f2a43531
    about: switch_case, cond in torch
    reason: Forward mode drops the tangent through control flow, without an error.
  - id: d16397dc
    about: switch_case, cond in torch
    reason: Under vmap, torch.cond raises if its branches return several tensors.
  - id: 5172336f
    about: trapezoid in torch
    reason: It adds up all the values and then subtracts half of each end, so an infinite end gives inf - inf.
  - id: 035f1f16
    about: vector_norm in torch
    reason: The 3-norm's gradient takes 1/norm², which overflows float16 for a small input.
  - id: 331fd2f7
    about: vector_norm in torch
    reason: The 3-norm adds up unscaled cubes, which overflow for a huge input though the norm is in range.
  - id: 94ee3800
    about: vector_norm in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: b7a1b69e
    about: while_loop in torch
    reason: With no trips, backward still runs the body once.
  - id: 050a1f72
    about: while_loop in torch
    reason: With a carry whose size depends on data, an assertion fails in Inductor.
  - id: f0f6d7a2
    about: while_loop in torch
    reason: Compiling one loop that starts from another's result fails an assertion on a symbolic size.
  - id: 6fc97cb6
    about: cond in tensorflow
    reason: With unknown shapes, XLA gives an empty tangent of a branch its axes in the wrong order.
  - id: 143c1812
    about: gather in tensorflow
    reason: For empty params and indices with a negative axis, the gradient reshapes its cotangent wrongly and raises.
  - id: f0a4bb2b
    about: gather in tensorflow
    reason: For empty params, the gradient reshapes its cotangent with a -1 that cannot be worked out, and raises.
  - id: a68ab657
    about: switch_case in paddle
    reason: A switch_case whose only branch returns its input gives no gradient.
  - id: 54a00350
    about: switch_case in torch
    reason: With dynamic shapes, a branch that returns a constant gets unknown sizes, whose strides an outer cond then refuses.
  - id: 85a297f0
    about: switch_case in paddle
    reason: A second backward pass through a static branch with a stop_gradient yields something that is no value, and raises.
  - id: bae70998
    about: cond in tensorflow
    reason: With unknown shapes, the branches that forward mode makes return placeholders of unequal sizes, which XLA refuses.
  - id: c791dc2a
    about: attention in paddle
    reason: The static modes round the scale 1 / sqrt(head size) to float32 inside a float64 op.
  - id: f508df01
    about: atan2 in jax
    reason: The gradient divides by x² + y², and comes out too large when the smaller square underflows to 0.
  - id: f66773a4
    about: det in jax
    reason: The gradient of a singular matrix with a zero column is zero, though its cofactors are not.
  - id: 8d4e60da
    about: ldexp in jax
    reason: The gradient passes through the next power of 2 above x, which overflows for the largest floats.
  - id: 3e70aa47
    about: attention in torch
    reason: The second derivative multiplies a huge value by a huge key, which overflows and gives NaN in place of 0.
  - id: 333eb92f
    about: batch_norm in torch
    reason: On a GPU the output is not finite where weight × (x - mean) is out of range, though the answer is not.
  - id: 8b78c000
    about: max_pool in jax
    reason: On a GPU, a float64 tangent is rounded to float32.
    upstream: https://github.com/jax-ml/jax/pull/951
  - id: 0aea8293
    about: qr in jax
    reason: On a GPU, a batch of large matrices overflows, though one alone does not.
  - id: 9d45f59c
    about: qr in torch
    reason: On a GPU, a batch of large matrices overflows, though one alone does not.
  - id: bd13ddc1
    about: hard_sigmoid in torch
    reason: On a GPU, 1/6 is rounded to float32 inside a float64 op.
  - id: edb18cb1
    about: hard_swish in torch
    reason: On a GPU, 1/6 is rounded to float32 inside a float64 op.
  - id: 30846ba9
    about: median in torch
    reason: On a GPU, a NaN among many bfloat16 values is not passed on.
  - id: d21af31b
    about: sinc in torch
    reason: The slope's numerator, πx·cos(πx) - sin(πx), cancels to 0 for a tiny x.
  - id: ed55ae02
    about: trace in torch
    reason: For a tall matrix, the gradient runs on past the end of the diagonal.
    upstream: https://github.com/pytorch/pytorch/issues/171704
  - id: a496c65d
    about: atan2 in tensorflow
    reason: The gradient divides by x² + y², whose squares underflow or lose digits when both inputs are tiny.
  - id: 1eae2c77
    about: xlogy in tensorflow
    reason: The second derivative divides by y², which underflows or loses digits for a tiny y.
  - id: 34032b8f
    about: logaddexp in torch
    reason: In float16, exp(y - x) overflows in the second derivative once the operands are 11 apart.
    upstream: https://github.com/pytorch/pytorch/issues/196704
  - id: c0786b5f
    about: asinh in torch
    reason: The gradient squares x, which overflows float16 from 256 on, so the gradient is 0.
  - id: fdf3d3b7
    about: divide in tensorflow
    reason: Under XLA the gradient divides by y², which overflows for a huge y, so the gradient for y is 0.
  - id: cb81bf22
    about: divide in jax
    reason: The cotangent over the square of a large divisor underflows, so the gradient is 0 though it is in range.
  - id: 059c216c
    about: atan2 in tensorflow
    reason: The gradient divides by x² + y², whose squares underflow or lose digits when both inputs are tiny.
  - id: f919aa78
    about: hypot in paddle
    reason: The gradient divides by sqrt(x² + y²), whose squares underflow when both inputs are tiny.
  - id: bd892a54
    about: atan2 in tensorflow
    reason: Two subnormal operands give NaN, which is neither their angle nor that of two zeros.
    upstream: https://github.com/tensorflow/tensorflow/issues/118643
  - id: 1047657e
    about: atan2 in jax
    reason: Two subnormal operands give NaN, which is neither their angle nor that of two zeros.
  - id: 65863fcb
    about: silu in paddle
    reason: Near the largest number, the vector kernel gives a slope well above 1.
  - id: 0dbace67
    about: det in tensorflow
    reason: XLA's SVD, which this uses, stops iterating at about float32's accuracy, also in float64.
  - id: e608b932
    about: hypot in tensorflow
    reason: Where one operand is 0 the second derivative is 0, though the function is smooth.
    upstream: https://github.com/tensorflow/tensorflow/pull/127697
  - id: 6f2c9381
    about: custom_rule in tensorflow
    reason: Nested forward accumulators get m * m * m wrong when m is an intermediate, here tf.identity(x).
    upstream: https://github.com/tensorflow/tensorflow/issues/127753
  - id: ae699bd8
    about: gelu in tensorflow
    reason: gelu makes its constants with tf.cast, which rounds them to float32 also in float64.
  - id: f4890763
    about: logcumsumexp in tensorflow
    reason: Nested forward accumulators give a wrong second derivative on ordinary input.
  - id: 6d6e3f89
    about: matrix_exp in tensorflow
    reason: Nested forward accumulators give a wrong second derivative on ordinary input.
    upstream: https://github.com/tensorflow/tensorflow/issues/127224
  - id: 78ab1fb2
    about: det in tensorflow
    reason: The second derivative is right, but its own derivative is wrong on ordinary input.
  - id: 32e594c2
    about: i1 in tensorflow
    reason: At 0 the slope is a constant, so the third derivative is 0 in place of 3/8.
  - id: 8585793f
    about: logcumsumexp in tensorflow
    reason: The gradient of the jvp is NaN on ordinary input.
  - id: 870c2b0e
    about: logcumsumexp in tensorflow
    reason: The third derivative is NaN on ordinary input.
  - id: 82558c7c
    about: einsum in tensorflow
    reason: vectorized_map cannot batch the gradient of a subscript that repeats.
  - id: bf8e668d
    about: pad, dynamic_slice in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: 9e18b918
    about: switch_case in tensorflow
    reason: The gradient of the jvp fails an internal assertion.
  - id: 2b9906e8
    about: scatter_max, scatter_min in tensorflow
    reason: Nested forward accumulators raise on a size that is not known.
  - id: ae26393a
    about: segment_prod in tensorflow
    reason: Nested forward accumulators raise an AttributeError on a segment product.
  - id: b4a20257
    about: segment_mean, segment_min, segment_max, scatter_max, scatter_min, segment_sum in tensorflow
    reason: Forward mode raises where a gradient on the way is an IndexedSlices.
  - id: cf7a2cab
    about: vector_norm, sinc, nansum in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: d90f16b8
    about: matrix_norm in tensorflow
    reason: The gradient of the SVD inside takes 1 / d as d / (d² + 1e-20), which is far off for tiny singular values.
  - id: 131ae706
    about: gelu in tensorflow
    reason: In the derivative of the tanh form, a power of a large x overflows and is multiplied by a slope of 0.
  - id: 934b7f7e
    about: log_sigmoid, softplus in tensorflow
    reason: The second derivative divides by exp(-x) + 2 + exp(x), which overflows for large x and makes the third NaN.
  - id: 2ab01117
    about: masked_attention in paddle
    reason: The static modes round the scale 1 / sqrt(head size) to float32 inside a float64 op.
  - id: 5ac3737c
    about: program in paddle
    reason: recompute does not notice that an input has been changed in place, and runs on the new values.
  - id: 8c692a19
    about: program in paddle
    reason: An input that is no leaf, and is also an output, loses that output's cotangent.
  - id: fea0ed03
    about: program in paddle
    reason: recompute does not notice that an input has been changed in place, and runs on the new values.
  - id: 6b001412
    about: custom_rule in paddle
    reason: After a backward pass that keeps the graph, a second one through a PyLayer crashes.
  - id: e1855256
    about: prelu in paddle
    reason: The backward pass crashes if one input needs no gradient.
  - id: f09ba1c2
    about: solve in paddle
    reason: The backward pass crashes if one input needs no gradient.
  - id: 137b303c
    about: unstack in paddle
    reason: The backward pass crashes if an output is not used.
  - id: 50ace50d
    about: matmul in paddle
    reason: The gradient raises for batches of unequal rank that broadcast.
  - id: 97e5602a
    about: program in paddle
    reason: After a backward pass that keeps the graph, to_static has freed what a second one needs.
  - id: ecda3fd9
    about: switch_case in paddle
    reason: A reentrant recompute raises if an input that is no leaf gets no gradient.
  - id: d4085351
    about: cross_entropy in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/20994
  - id: cf091852
    about: scatter_max, scatter_add in paddle
    reason: recompute raises if a saved tensor is empty.
  - id: fa1f2955
    about: batch_norm in torch
    reason: With an expanded weight, the backward pass reads past its one element.
  - id: f3c8de0d
    about: scatter_mul in torch
    reason: Forward mode drops the product's tangent, so a second derivative taken over it is 0.
    upstream: https://github.com/pytorch/pytorch/issues/196702
  - id: 093985cb
    about: batch_norm in torch
    reason: The forward-mode rule uses a saved mean and spread that carry no derivative, so its own is wrong.
    upstream: https://github.com/pytorch/pytorch/issues/196699
  - id: 987c0d9a
    about: cumprod in torch
    reason: At a zero, the derivative of the forward-mode rule lacks a term.
    upstream: https://github.com/pytorch/pytorch/issues/196701
  - id: 4a48beb5
    about: custom_rule in torch
    reason: The jvp rule of an autograd.Function is not differentiated again, so a jvp of a jvp is zero.
    upstream: https://github.com/pytorch/pytorch/issues/197867
  - id: 47a5f6e5
    about: det in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: 996a9e18
    about: layer_norm in torch
    reason: The forward-mode rule uses a saved mean and spread that carry no derivative, so its own is wrong.
    upstream: https://github.com/pytorch/pytorch/issues/196700
  - id: 54ab0a4d
    about: slogdet in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: 0c7e2a24
    about: solve in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: e4ee05ac
    about: batch_norm in torch
    reason: The second derivative uses a saved mean and spread that carry no derivative, so the third is wrong.
    upstream: https://github.com/pytorch/pytorch/issues/186256
  - id: aa7292ff
    about: i1 in torch
    reason: At 0 the slope is a constant, so the third derivative is 0 in place of 3/8.
  - id: cd13d8ea
    about: layer_norm in torch
    reason: The second derivative uses a saved mean and spread that carry no derivative, so the third is wrong.
    upstream: https://github.com/pytorch/pytorch/pull/176234
  - id: 1765880f
    about: program in torch
    reason: Inside functionalize, a dual number has no tangent.
    upstream: https://github.com/pytorch/pytorch/issues/192629
  - id: 8ff730e8
    about: cumprod in torch
    reason: At a zero, the gradient of the forward-mode rule is NaN.
  - id: 0f45c9c5
    about: power in torch
    reason: The second derivative goes through log(x) and 1/x, so at or next to a base of 0 it is NaN and not 0.
    upstream: https://github.com/pytorch/pytorch/issues/95180
  - id: eb92cd32
    about: logcumsumexp in torch
    reason: The third derivative is NaN on ordinary input.
  - id: 21042ca8
    about: log_softmax, cross_entropy, sparse_cross_entropy in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: 0c80d02a
    about: logcumsumexp in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: 7ad9bcb0
    about: take_along_axis, squeeze, split, switch_case in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: 47f253f0
    about: mse in torch
    reason: Under vmap, the third derivative changes a zero tangent in place.
  - id: 6c54bf4b
    about: lgamma in torch
    reason: Trigamma takes sin(πx) without reducing x first, so for a large negative x no digit is right.
  - id: '16071180'
    about: batch_norm in torch
    reason: The gradient multiplies a huge weight by a huge input before dividing by the spread, which overflows.
  - id: 617f3074
    about: einsum in paddle
    reason: A saved input that is changed in place is not noticed, and the gradient uses the new values.
  - id: be17e54b
    about: solve_triangular in paddle
    reason: If only the matrix needs a gradient, that is uninitialised memory.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/57863
  - id: f9b49e13
    about: batch_norm in paddle
    reason: If only the weight or only the bias needs a gradient, it gets none.
  - id: 1796f395
    about: sin, elu, multiply, cos, acos, square, sinc, log, cond, silu in paddle
    reason: The second derivative through an in-place op is dropped without an error.
  - id: 36f3a908
    about: cross in paddle
    reason: The backward pass crashes if one input needs no gradient.
  - id: 4e526aa3
    about: qr in paddle
    reason: The backward pass crashes if an output is not used.
  - id: be27341b
    about: rrelu in torch
    reason: Under a checkpoint, the backward pass reads slopes that were never written.
    upstream: https://github.com/pytorch/pytorch/issues/193671
  - id: 10bd9169
    about: scatter_mul in torch
    reason: Forward mode drops the product's tangent, so the derivative of the gradient, product / factor, is wrong.
    upstream: https://github.com/pytorch/pytorch/issues/196702
  - id: e340e1a0
    about: huber in torch
    reason: The forward pass takes operands of two dtypes, and the backward pass raises.
  - id: 14ef7bed
    about: program in torch
    reason: The recomputation makes a cast that the forward pass found in autocast's cache, and raises.
  - id: ac6a6a2a
    about: logsumexp in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: 82ec1ac2
    about: scatter_mul in torch
    reason: The in-place form's forward-mode rule is given no tensor for its source.
  - id: f1f74ebe
    about: masked_attention, softmax in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: 60efc2e3
    about: logcumsumexp in torch
    reason: The forward-mode rule adds 1e-13 to a sum that may be far smaller than 1.
  - id: 93e04ab3
    about: program in tensorflow
    reason: The jvp of a tf.function is not recorded on a tape around it, so it has no gradient.
  - id: ed7f3c7c
    about: fuzz in paddle
    reason: The static modes cannot broadcast a scalar to a size that is not known yet.
  - id: be4bf58f
    about: switch_case in paddle
    reason: A tensor that a branch returns unchanged is read with a shape of garbage.
  - id: b5970a09
    about: while_loop in paddle
    reason: to_static raises on a PyLayer inside a while_loop.
  - id: 8d623c4a
    about: cond in tensorflow
    reason: Under XLA, the gradient of a repeat in a branch is given an empty shape.
  - id: 9d3c1068
    about: switch_case in tensorflow
    reason: vectorized_map cannot batch the gradient of a recomputed switch_case.
  - id: 7c663bc2
    about: cond, while_loop in tensorflow
    reason: Forward mode raises on the gradient of control flow, whose intermediates are variants.
  - id: 2e5509ed
    about: i1e in tensorflow
    reason: Near 0 the third derivative cancels, and is off by 2% at 1e-7 in float64.
  - id: 778a3df1
    about: power in tensorflow
    reason: At 0, the third derivative of a square is 0 times infinity.
    upstream: https://github.com/tensorflow/tensorflow/issues/35011
  - id: cd092c87
    about: batch_norm in torch
    reason: With float32 weights, the tangent is float32 though its primal is bfloat16.
  - id: f139b82c
    about: batch_norm in torch
    reason: Tracing the jvp raises if the weight or the bias has no tangent.
  - id: d15af6fa
    about: batch_norm in torch
    reason: The cube of the inverse spread underflows for a huge input, so one of two terms that should cancel is lost.
  - id: 8cef10ba
    about: rrelu in torch
    reason: functionalize has no rule for the in-place form.
  - id: 1d29b0bc
    about: sin in torch
    reason: A compiled function saves its own input for the backward pass and then changes it, where eager mode saves a copy.
  - id: 4fbd4abd
    about: cond in paddle
    reason: A branch that returns its input lets a later sum overwrite that input.
  - id: cb915f7f
    about: switch_case in torch
    reason: The gradient of a value that a branch reads and a later sum uses too is lost.
  - id: efa6dad5
    about: slogdet in tensorflow
    reason: The eigh and SVD gradients use 1 / (gap² + 1e-20); at a zero gap, XLA's derivative of it overflows to NaN.
  - id: 8eab3903
    about: cond in torch
    reason: The compiler fails an internal assertion where a branch returns a loop's result.
  - id: 66d938ce
    about: cond in torch
    reason: The compiled branch is given a convolution's result in another layout than it expects.
  - id: 29ad9abe
    about: switch_case in paddle
    reason: to_static fails to build matrix_exp inside a branch.
  - id: 6fe9a049
    about: switch_case in paddle
    reason: The static modes infer the wrong shape for the result.
  - id: 621cfab9
    about: cond in tensorflow
    reason: The gradient of a scan inside a cond holds a FakeParam, which XLA cannot compile.
  - id: c27f2a67
    about: cond in tensorflow
    reason: The gradient of a switch_case inside a cond fails an internal assertion.
  - id: 8cc0613b
    about: scan in tensorflow
    reason: vectorized_map cannot batch the gradient of a recomputed scan.
  - id: '15758428'
    about: while_loop in tensorflow
    reason: vectorized_map cannot batch the gradient of a cond inside a loop.
  - id: 7610c510
    about: cond, switch_case in tensorflow
    reason: Differentiating the gradient of a branch that holds silu fails an internal assertion.
  - id: 8e618d32
    about: quantile in torch
    reason: Tracing the jvp fails an internal assertion.
  - id: cd378f9f
    about: while_loop in tensorflow
    reason: Forward mode reads a tensor of the loop's body from outside it.
  - id: c81d644e
    about: fuzz in tensorflow
    reason: Forward mode raises on a size that is not known, in the gradient of a tf.function.
  - id: abe3d732
    about: cond in tensorflow
    reason: Nested forward accumulators fail an internal assertion in the gradient of a cond.
  - id: 85809afc
    about: cond in paddle
    reason: A computed value that both branches return gets no gradient through the cond.
  - id: 34dc9ba7
    about: det in torch
    reason: The gradient of a singular matrix's determinant is zero, and not its cofactors.
  - id: da4545c4
    about: scan in torch
    reason: Inductor gives a gradient to a value that a scan's cond captures and does not use, in place of the carry's.
  - id: 87419a9e
    about: switch_case in torch
    reason: Compiled control flow drops the tangent of a branch's result.
  - id: e8896313
    about: while_loop in paddle
    reason: The static backward pass of a loop whose body only casts destroys a value that is in use.
  - id: 1c609653
    about: scan in torch
    reason: An assertion on unbacked sizes fails in Inductor when a scan's result reaches a boolean mask.
  - id: 2db47b98
    about: fuzz in paddle
    reason: The static gradient of batched 1×1 singular values multiplies matrices of the wrong shapes.
  - id: 0d0665d3
    about: scan in tensorflow
    reason: An assertion fails in the gradient of a scan around a switch_case.
  - id: 6710abd7
    about: scan in tensorflow
    reason: Batched cotangents through a scan around a switch_case lose the handle data of an optional.
  - id: f5618b42
    about: while_loop in torch
    reason: Inductor asserts that a loop's saved carry is aligned, which a slice of it is not.
  - id: e4dcb860
    about: while_loop in paddle
    reason: The static backward pass of a loop that starts from a computed value reads a tensor with no memory.
  - id: 12ed9f83
    about: cond in tensorflow
    reason: Under XLA, the jvp of a cond whose other branch broadcasts fails in a reshape.
  - id: f8b2b01c
    about: cond in tensorflow
    reason: Under XLA, the hvp of nested conds with a broadcast reads a dynamic shape as a constant.
  - id: 5032e5a0
    about: cond in tensorflow
    reason: Forward over reverse through a cond on Variables defines the rewritten branch twice.
  - id: 9282a544
    about: pad in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: '66143751'
    about: floor in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: c33f5a62
    about: while_loop in tensorflow
    reason: A jvp of a jvp through a while_loop fails to make ones for a tensor list.
  - id: 0c7ec4ea
    about: reduce_max in torch
    reason: Compiled reverse over forward meets a real tensor among the fake ones in the jvp of amax times a number.
  - id: e2e56879
    about: l2_normalize in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: bbdf6ddb
    about: polar in torch
    reason: The gradient is taken from the sign of the result, so it is zero at a size of zero.
  - id: 02ba154e
    about: as_complex in paddle
    reason: as_complex refuses a last axis that is not contiguous, and does not copy it.
  - id: 47bc3ddd
    about: fft in paddle
    reason: The transforms have no branch for the legacy IR, and end in an UnboundLocalError.
  - id: 5150b967
    about: stft in torch
    reason: The compiled stft fails on an input that eager mode takes.
  - id: 8e50b444
    about: complex in tensorflow
    reason: The C++ gradients of Real and Imag make complex64 whatever the dtype.
  - id: 5c78b1d4
    about: irfft in tensorflow
    reason: The gradient of a real transform assumes that its input was not cut to the length asked for.
  - id: f471ffa0
    about: rfft in tensorflow
    reason: The gradient of a real transform assumes that its input was not cut to the length asked for.
  - id: 2f6bbd78
    about: threshold in paddle
    reason: It multiplies by a mask, so -inf gives NaN in place of the value.
  - id: a96d8b6c
    about: logaddexp2 in jax
    reason: Its slopes come from the rounded output, so large equal operands each get the whole.
  - id: d71697dc
    about: fmod in torch
    reason: The vectorised remainder is NaN where the quotient overflows, though the scalar one is right.
  - id: 5199a9ad
    about: fmod in torch
    reason: The vectorised remainder is NaN where the quotient overflows, though the scalar one is right.
  - id: 899dbae1
    about: addcdiv in torch
    reason: The gradient squares the divisor, which underflows to 0 when it is tiny, so the gradient is infinite.
  - id: c88737d9
    about: addcdiv in torch
    reason: The second derivative divides by the divisor's fourth power, which overflows when the divisor is tiny.
  - id: b1023c4a
    about: addcdiv in torch
    reason: The second derivative divides by the divisor's fourth power, which overflows when the divisor is tiny.
  - id: e28287b4
    about: logaddexp2 in torch
    reason: The second derivative is NaN once the exponential of the operands' difference overflows.
  - id: 0d38d33f
    about: index_fill in torch
    reason: Under vmap, the gradient for the value takes the unique indices of each lane, which differ in number.
  - id: 45b71d75
    about: eigh in tensorflow
    reason: XLA's eigenvector iteration stops at about float32's accuracy, also in float64.
  - id: 22c30107
    about: inner in paddle
    reason: The inner product of two vectors has rank 1 in eager mode.
  - id: a15176e2
    about: lstsq in torch
    reason: The default driver gives what is not a solution, and not the same each time.
    upstream: https://github.com/pytorch/pytorch/issues/187411
  - id: b90862e5
    about: svd in tensorflow
    reason: XLA's SVD, which this uses, stops iterating at about float32's accuracy, also in float64.
  - id: dafc2899
    about: binary_cross_entropy in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: c58f31cd
    about: cholesky_inverse in torch
    reason: The forward-mode rule multiplies its matrices in the wrong order, which shows for any size above 1×1.
    upstream: https://github.com/pytorch/pytorch/issues/196682
  - id: c885f0ab
    about: logdet in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: eb4af7c1
    about: svd in torch
    reason: The backward pass subtracts terms that grow with the singular values, and its derivative keeps their rounding.
  - id: 640d443d
    about: svd in tensorflow
    reason: The second derivative of complex singular vectors is wrong.
  - id: 4846b635
    about: lstsq in tensorflow
    reason: The jvp of the jvp has the wrong sign.
  - id: 0347396b
    about: vander in torch
    reason: The forward-mode rule of cumprod is right beside a zero, but its own derivative is not.
  - id: 3890ddc7
    about: eig in torch
    reason: The forward-mode rule of eig is right, but its own second derivative is not.
  - id: 443cd414
    about: vander in torch
    reason: The forward-mode rule of cumprod is right beside a zero, but its own derivative is not.
  - id: 59dcb30e
    about: vander in tensorflow
    reason: A complex zero to the power of zero is NaN.
  - id: ec6f2907
    about: vander in tensorflow
    reason: It differentiates x ** 0 as 0 times x ** -1, which is NaN at zero.
    upstream: https://github.com/tensorflow/tensorflow/issues/127227
  - id: 047dc44c
    about: vander in jax
    reason: It differentiates x ** 0 as 0 times x ** -1, which is NaN at zero.
  - id: a2bf30ee
    about: eig in torch
    reason: Reverse over forward divides zero by the zero gap between an eigenvalue and itself.
  - id: e8b896e6
    about: eigh in torch
    reason: Reverse over forward divides zero by the zero gap between an eigenvalue and itself.
  - id: 594ccae7
    about: vander in torch
    reason: Reverse over forward through cumprod divides by a zero element.
  - id: d335eea1
    about: multi_dot in paddle
    reason: The backward pass fails unless every matrix needs a gradient.
  - id: 953c9bc4
    about: svd in tensorflow
    reason: XLA's SVD, which this uses, treats off-diagonal entries below 1e-6 as 0, so it is wrong for a tiny matrix.
  - id: 498919f6
    about: eigh in tensorflow
    reason: The eigenvector gradient takes 1 / gap as gap / (gap² + 1e-20), which is far off for a tiny matrix.
  - id: e4923e12
    about: svd in tensorflow
    reason: The gradient of the SVD inside takes 1 / d as d / (d² + 1e-20), which is far off for tiny singular values.
  - id: 1eeceb4a
    about: lstsq in torch
    reason: The forward-mode rule multiplies the pseudo-inverse by itself, which underflows to 0 for a huge matrix.
  - id: f450dd7c
    about: svd in torch
    reason: The second derivative divides twice by a huge gap between squared singular values, so a term underflows.
  - id: d176d6ce
    about: lstsq in tensorflow
    reason: The normal equations square a tiny matrix to zero.
  - id: 9de6320b
    about: svd in tensorflow
    reason: XLA's SVD, which this uses, squares the entries to take a norm, and that overflows for a huge matrix.
  - id: e415e911
    about: cholesky_inverse in torch
    reason: The gradient multiplies the inverse by itself first, which overflows for a tiny factor.
  - id: 84b54e6e
    about: eigh in jax
    reason: The derivative divides by (1 + w) - w for each eigenvalue w, which rounds to 0 when w is large.
  - id: ee767da7
    about: lstsq in jax
    reason: The gradient divides by the square of each singular value, which underflows for a tiny matrix.
  - id: d50ad257
    about: lstsq in torch
    reason: The gradient multiplies the pseudo-inverse by itself, which overflows for a tiny matrix.
  - id: 5094db7a
    about: lstsq in tensorflow
    reason: The derivative forms a term of size 1 / a³, which overflows for a tiny matrix a.
  - id: dbab8b27
    about: svd in torch
    reason: The derivative divides by differences of squared singular values, which underflow to 0 for a tiny matrix.
  - id: 2bdc5ca1
    about: svd in torch
    reason: The derivative subtracts squared singular values, which overflow for a huge matrix and give NaN.
  - id: db060cc4
    about: svd in jax
    reason: The derivative divides by differences of squared singular values, which underflow for a tiny matrix.
  - id: a5263eae
    about: svd in tensorflow
    reason: The gradient of the SVD inside squares the singular values, which overflows for a huge matrix.
  - id: e0015fc5
    about: condition_number in torch
    reason: The derivative subtracts squared singular values, which overflow for a huge matrix and give NaN.
  - id: 578e5ed4
    about: condition_number in jax
    reason: The second derivative divides by the cube of the smallest singular value, which underflows if that is tiny.
  - id: ec99cad1
    about: lstsq in torch
    reason: The second derivative forms the cube of the pseudo-inverse, which overflows for a tiny matrix.
  - id: 1cddf572
    about: svd in torch
    reason: The second derivative divides twice by a gap between squared singular values, which overflows if it is tiny.
  - id: cacf6e13
    about: svd in torch
    reason: The second derivative divides twice by a gap between squared singular values, which overflows if it is tiny.
  - id: 6a02bbb9
    about: vander in torch
    reason: The first derivative divides by each factor, so the second overflows when a factor is tiny.
  - id: 4368fbab
    about: vander in tensorflow
    reason: It differentiates x ** 0 twice as 0 times x ** -2, which overflows for a tiny x and gives NaN.
  - id: 0f445a9d
    about: eig in torch
    reason: A higher derivative is refused as depending on the eigenvectors' phases, though the function does not.
  - id: 73e8f326
    about: kl_divergence_of_logs in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: cdb2365d
    about: weighted_binary_cross_entropy in paddle
    reason: At a logit of 0 the slopes of max(x, 0) and |x| come from opposite sides, so the gradient is off by 1.
  - id: 969da9e1
    about: weighted_binary_cross_entropy in paddle
    reason: The target gets no gradient (zeros under to_static), though it requires one.
  - id: 33076cdf
    about: weighted_binary_cross_entropy in tensorflow
    reason: At a logit of 0 the abs and relu inside both have slope 0, so a term is lost, though the function is smooth.
  - id: 8617d86e
    about: ctc_loss in tensorflow
    reason: The second derivative is NaN wherever a state cannot be reached.
  - id: c3d0d07a
    about: nll_loss in paddle
    reason: With an input of rank 3, the kernel writes past its buffer.
  - id: 2da24102
    about: hinge_embedding_loss in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: bc234941
    about: ctc_loss in tensorflow
    reason: It multiplies by a float32 mask, so float64 input fails.
  - id: 32027fb7
    about: ctc_loss in tensorflow
    reason: Inside a graph, its second derivative needs a gradient for IsFinite.
  - id: 757dc36b
    about: weighted_binary_cross_entropy in torch
    reason: With pos_weight, a nested jvp changes a zero tangent in place.
  - id: bb8f4b5a
    about: class_cross_entropy in paddle
    reason: Log-probabilities are clipped at -64.
    upstream: https://github.com/PaddlePaddle/Paddle/issues/20994
  - id: 2282979f
    about: cosine_embedding_loss in torch
    reason: The second derivative divides by the cube of the norms' product, so for a huge input a term underflows.
  - id: 45ff5147
    about: soft_margin_loss in torch
    reason: It takes log(1 + exp(x)) as it stands, which overflows where the answer is x.
  - id: 80e0b5ac
    about: soft_margin_loss in paddle
    reason: It takes log(1 + exp(x)) as it stands, which overflows where the answer is x.
  - id: 28eafec6
    about: triplet_margin_loss in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: f95d7f7d
    about: cosine_embedding_loss in torch
    reason: The squared norm of a huge input overflows, and the gradient through it is NaN.
  - id: cf9657d4
    about: cosine_embedding_loss in torch
    reason: The squared norm of a huge input overflows, and the gradient through it is NaN.
  - id: 50a9f9dc
    about: adaptive_avg_pool_nd in paddle
    reason: The gradient divides by the window's size in float32 inside a float64 op.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/78105
  - id: 88830c05
    about: masked_cumprod in torch
    reason: The forward-mode rule of cumprod is right beside a zero, but its own derivative is not.
  - id: 035c117e
    about: masked_prod in torch
    reason: The third derivative of a product is wrong beside a zero.
  - id: b1fd3960
    about: masked_logaddexp in torch
    reason: It puts -inf where the mask does not hold, and the second derivative of logaddexp is NaN there.
  - id: 11a7b308
    about: masked_normalize in torch
    reason: The squares in the norm overflow for a huge input, and dividing by the infinite norm gives 0.
  - id: 06f1387c
    about: masked_cumprod in torch
    reason: The derivative is the running product divided by a factor, so it is spoilt once that product underflows.
  - id: 69bb7628
    about: masked_norm in torch
    reason: The squares in the norm overflow for a huge input, and dividing by the infinite norm gives 0.
  - id: 44dcce43
    about: masked_cumprod in torch
    reason: The derivative is the running product divided by a factor, so it is spoilt once that product underflows.
  - id: 333879c9
    about: masked_norm in torch
    reason: The squares in the norm underflow for a tiny input, so the norm is 0 and the derivative is set to 0.
  - id: 610a7ebb
    about: masked_norm in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: aee6deca
    about: masked_cumprod in torch
    reason: The forward-mode rule divides the tangent by each factor, which overflows for a tiny factor.
  - id: 67b6141a
    about: masked_logaddexp in torch
    reason: The second derivative is NaN once the exponential of the operands' difference overflows.
  - id: f614606d
    about: masked_logaddexp in torch
    reason: The second derivative is NaN once the exponential of the operands' difference overflows.
  - id: 29d068df
    about: masked_norm in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: af4c420e
    about: cdist in paddle
    reason: The exponent 1 / p is rounded to float32 inside a float64 op.
  - id: 1a05b3da
    about: grouped_attention in jax
    reason: The softmax is computed in float32 inside a float64 op.
  - id: 3917fc3c
    about: resize in paddle
    reason: The weights are computed in float32 inside a float64 op.
  - id: 2df2f353
    about: resize in paddle
    reason: The weights are computed in float32 inside a float64 op.
  - id: 96faa400
    about: avg_pool_nd in paddle
    reason: The gradient divides by the window's size in float32 inside a float64 op.
  - id: e7514c2b
    about: cdist in paddle
    reason: Under the infinity norm, each tied element gets the whole gradient.
  - id: 1ef7510f
    about: cdist in torch
    reason: Under the infinity norm, each tied element gets the whole gradient.
  - id: dfc8d25a
    about: grid_sample in paddle
    reason: With reflection, the slope at the image's last pixel is taken towards a zero outside.
  - id: 155f71b6
    about: instance_norm in paddle
    reason: In float64, epsilon is rounded to float32.
  - id: dee8be2e
    about: instance_norm in torch
    reason: The rules of batch_norm treat the saved mean and deviation as constants when they are differentiated again.
  - id: 6e33f4b5
    about: instance_norm in paddle
    reason: The backward pass fails unless x needs a gradient.
  - id: 62e9b6bc
    about: instance_norm in paddle
    reason: The second backward pass raises unless x's gradient is wanted, and a jvp does not want it.
  - id: 5f46164b
    about: instance_norm in torch
    reason: It folds the weight into a scale and a shift, so an infinite weight gives NaN.
  - id: 1681e2db
    about: max_pool_nd in paddle
    reason: A NaN in the window is passed over.
  - id: 9d963f0f
    about: max_pool_nd in paddle
    reason: The search for the maximum starts from -3.4e38, so anything lower comes back as -3.4e38.
  - id: 7c180b0a
    about: max_pool_nd in paddle
    reason: A NaN in the window is passed over.
  - id: 347c2275
    about: max_pool_nd in paddle
    reason: The search for the maximum starts from -3.4e38, so anything lower comes back as -3.4e38.
  - id: d9d297a4
    about: max_pool_nd in paddle
    reason: The search for the maximum starts from -3.4e38, so anything lower comes back as -3.4e38.
  - id: 40e68a79
    about: cdist in paddle
    reason: The gradient adds an epsilon of 1e-12 to the norm, which swamps a tiny one.
  - id: 479615bd
    about: instance_norm in torch
    reason: The cube of the inverse spread underflows for a huge input, so one of two terms that should cancel is lost.
  - id: 50a68f8b
    about: instance_norm in torch
    reason: The cube of the inverse spread underflows for a huge input, so one of two terms that should cancel is lost.
  - id: 1ad8524d
    about: cdist in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: da757f53
    about: cdist in paddle
    reason: The norm sums unscaled squares, which overflow though the norm itself is in range.
  - id: dd6b0010
    about: instance_norm in torch
    reason: The gradient multiplies a huge weight by a huge input before dividing by the spread, which overflows.
  - id: 6f55741b
    about: covariance in paddle
    reason: It subtracts the product of the means from the mean of the products, so a variance can be negative.
  - id: 38696d9d
    about: min_and_max in torch
    reason: Under vmap, keepdim over all axes gives a result of rank 1.
  - id: 4dbd6f74
    about: pairwise_distance in paddle
    reason: The exponent 1 / p is rounded to float32 inside a float64 op.
  - id: 128c8f85
    about: distance in paddle
    reason: Under the infinity norm, each tied element gets the whole gradient.
  - id: 32eeb7d5
    about: isotonic_regression in tensorflow
    reason: The gradient is not summed over each pooled run, and has the wrong shape for a vector.
    upstream: https://github.com/tensorflow/tensorflow/issues/127234
  - id: 53ba8a79
    about: pairwise_distance in paddle
    reason: Under the infinity norm, each tied element gets the whole gradient.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/74524
  - id: 722860ad
    about: pdist in torch
    reason: Under the infinity norm, each tied element gets the whole gradient.
  - id: 4a2ed393
    about: pairwise_distance in paddle
    reason: The gradient of the norm at zero is NaN.
  - id: 5d52c181
    about: renorm in torch
    reason: The second derivative is NaN for a slice of zeros, which it leaves unchanged.
  - id: 9437e5a0
    about: nanquantile in torch
    reason: It changes one of its own intermediates in place, which a selective checkpoint refuses.
  - id: 8c79ab88
    about: at_least in torch
    reason: An internal assertion fails in the compiled jvp of a view of a view.
  - id: 18f254b9
    about: isotonic_regression in tensorflow
    reason: A nested jvp meets sparse slices where it expects a tensor.
  - id: 03bfad0d
    about: pairwise_distance in torch
    reason: A nested jvp of the p-norm changes a zero tangent in place.
  - id: 4083558d
    about: distance in paddle
    reason: The infinity norm passes over a NaN.
  - id: e684c998
    about: pairwise_distance in paddle
    reason: The infinity norm passes over a NaN.
  - id: f30d03bb
    about: std_and_mean in torch
    reason: The running mean of an infinity is NaN.
  - id: cc5b86e1
    about: variance_and_mean in torch
    reason: The running mean of an infinity is NaN.
  - id: 5706756a
    about: renorm in torch
    reason: The squares in the norm overflow for a huge input, and dividing by the infinite norm gives 0.
  - id: '43e37753'
    about: distance in paddle
    reason: The gradient adds an epsilon of 1e-12 to the norm, which swamps a tiny one.
  - id: 68b87ff9
    about: pdist in torch
    reason: The squares in the norm underflow for a tiny input, so the norm is 0 and the derivative is set to 0.
  - id: 01494c90
    about: std_and_mean in torch
    reason: The variance of tiny inputs underflows, so the standard deviation is 0 and its gradient is set to 0.
  - id: f1c99f55
    about: distance in torch
    reason: With p = 3 the second derivative divides by the norm's fourth power, which underflows and spoils a term.
  - id: 83c4632d
    about: distance in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: 6045aaa4
    about: distance in paddle
    reason: The norm sums unscaled squares, which overflow though the norm itself is in range.
  - id: b572d662
    about: pairwise_distance in paddle
    reason: The norm sums unscaled squares, which overflow though the norm itself is in range.
  - id: 50e80e93
    about: pairwise_distance in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: 2056a19f
    about: pdist in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: ac55367f
    about: std_and_mean in torch
    reason: The variance of huge inputs overflows before its square root is taken.
  - id: 36e4a75c
    about: pairwise_distance in torch
    reason: With p = 3 the gradient squares both the difference and the norm, which overflow and give NaN.
  - id: e9a2e1ee
    about: renorm in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: 31a6180a
    about: renorm in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: f2a36437
    about: std_and_mean in torch
    reason: The second derivative divides twice by the standard deviation, which overflows when that is tiny.
  - id: 8d58def0
    about: deg2rad in paddle
    reason: The static modes round the factor to float32 inside a float64 op.
  - id: 128f2ac4
    about: rad2deg in paddle
    reason: The static modes round the factor to float32 inside a float64 op.
  - id: 1a9a276a
    about: sigmoid in paddle
    reason: The complex sigmoid has only float32's accuracy in complex128.
  - id: 49886dbb
    about: power in paddle
    reason: The gradient of a complex power lacks its conjugates.
  - id: 13de1d97
    about: divide in torch
    reason: It computes x × (1/y), so the gradient squares 1/y, which underflows to 0 for a huge y.
  - id: a27af754
    about: remainder in torch
    reason: The vectorised remainder is NaN where the quotient overflows, though the scalar one is right.
  - id: 1eb18d48
    about: divide in torch
    reason: It computes x × (1/y), so the gradient squares 1/y, which overflows for a tiny y.
  - id: 08f50cdd
    about: divide in torch
    reason: It computes x × (1/y), so the second derivative forms 1/y³, which overflows for a tiny y.
  - id: bb24dc0d
    about: det in paddle
    reason: The gradient of a singular matrix's determinant is zero, and not its cofactors.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/74179
  - id: d7401f40
    about: einsum in paddle
    reason: The gradient of a complex trace is conjugated once too often.
  - id: dcaf7673
    about: det in tensorflow
    reason: The second derivative of a complex determinant is wrong, though its gradient is right.
  - id: 2317c1f8
    about: pinv in paddle
    reason: It gives the conjugate of the pseudo-inverse.
  - id: ee4d01a4
    about: cumprod in tensorflow
    reason: The gradient lacks its conjugate.
  - id: 2c0a6a74
    about: matrix_power in paddle
    reason: The gradient lacks its conjugate.
  - id: '82330447'
    about: solve_triangular in torch
    reason: The forward-mode rule does not cut the matrix's tangent to its triangle.
  - id: 508be1a3
    about: layer_norm in torch
    reason: The weight's gradient takes x/spread - mean/spread, and for a huge x their rounding error is left over.
  - id: 969cda9d
    about: variance in paddle
    reason: The variance of complex numbers has a complex dtype.
  - id: 2c1bbecd
    about: reduce_prod in paddle
    reason: The gradient lacks its conjugate.
  - id: 8913c217
    about: exp in paddle
    reason: The complex exponential has only float32's accuracy in complex128.
  - id: b8b3794d
    about: acosh in paddle
    reason: The slope is taken as 1 / sqrt(x² - 1), whose sign is wrong where the real part is negative.
  - id: c9af1ef7
    about: acosh in jax
    reason: The slope is taken as 1 / sqrt(x² - 1), whose sign is wrong where the real part is negative.
  - id: 6ebf8fed
    about: sinc in tensorflow
    reason: It divides by x on the side that where does not take, so the gradient at zero is NaN.
    upstream: https://github.com/tensorflow/tensorflow/issues/127226
  - id: bdf971c3
    about: sign in jax
    reason: The complex sign turns with its input, but its gradient is zero, as for a real one.
  - id: 9c59f84d
    about: sign in paddle
    reason: The complex sign turns with its input, but its gradient is zero, as for a real one.
  - id: 86c0a921
    about: diag_embed in paddle
    reason: diag_embed has no gradient, and the input silently gets none.
  - id: 7d7407d8
    about: while_loop in tensorflow
    reason: In a traced function, reverse over forward leaves out the second derivative of the loop itself.
  - id: 225f0b2b
    about: switch_case in tensorflow
    reason: In a compiled function, the tangent of a branch is not recorded, so reverse over forward gives no second derivative.
  - id: 7646f505
    about: conv_transpose2d in jax
    reason: An XLA pass aborts the process on a transposed convolution of an image one pixel wide.
  - id: 10999e9e
    about: masked_attention in jax
    reason: Under jit it asks for a half-precision algorithm that the CPU lacks, though eager mode works.
  - id: 31c8465d
    about: scan in torch
    reason: A while_loop inside a scan leaves a trip count that the tracer then tries to branch on.
  - id: c02da278
    about: layer_norm in paddle
    reason: The static backward pass reads a tensor that has no memory when one tensor is both weight and bias.
  - id: ebfde00d
    about: scan in tensorflow
    reason: The gradient of softmax along another axis transposes by a permutation that is not constant inside a loop.
  - id: 47423fad
    about: while_loop in tensorflow
    reason: Vectorising the loop's gradient gives its carry a batch axis that the start lacks.
  - id: c90287ba
    about: angle in tensorflow
    reason: XLA's gradient of a complex reciprocal lacks its conjugate, which spoils the second derivative of angle.
  - id: '5161e381'
    about: addcmul in torch
    reason: The compiled jvp of addcmul with a value crashes when only some inputs have a tangent.
  - id: e475c520
    about: addcdiv in torch
    reason: Dynamo fails an assertion on a checkpoint under autocast with unknown shapes.
  - id: 70e750db
    about: as_complex in paddle
    reason: as_complex checks its last size before that is known.
  - id: 863e4cb1
    about: angle in tensorflow
    reason: The C++ gradient builds a complex number from a float32 zero and a float64 part.
  - id: 1062f303
    about: program in torch
    reason: Under torch.func inside a compiled function, a view with unknown sizes is asked for a concrete storage offset.
  - id: f8c2b2a7
    about: softmin in torch
    reason: The jvp of softmax changes a saved tensor in place, so it cannot be differentiated in reverse.
  - id: 58459ffa
    about: addcdiv in torch
    reason: The gradient squares the divisor, which overflows when it is large, so the divisor's gradient is 0.
  - id: 3519b7d6
    about: logaddexp2 in jax
    reason: Its slopes come from the rounded output, so large equal operands each get the whole.
  - id: 2665d5c4
    about: hfft in paddle
    reason: With unknown shapes, the gradient of an hfft of one point is zero.
  - id: 9c6eda07
    about: fftshift in torch
    reason: Inductor expects other strides of a rolled complex tensor than the kernel gives.
  - id: bd39ab25
    about: ifft in torch
    reason: The jvp of a conjugate view has no batching rule.
  - id: 281f90e6
    about: irfft in paddle
    reason: With unknown shapes, the gradient of an irfft of one point is zero.
  - id: e07b824f
    about: rfft in tensorflow
    reason: The C++ gradient of the complex result mixes complex64 and complex128.
  - id: d6936d8e
    about: ihfftn, rfftn in torch
    reason: Compiled forward mode fails an internal assertion when the transform cuts an input that is a view.
  - id: 276ee1ce
    about: stft in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: d45a57c0
    about: as_complex in tensorflow
    reason: view_as_complex gives complex64 for float64 input.
  - id: 3c3165f6
    about: logaddexp2 in tensorflow
    reason: keras.ops.logaddexp2 rounds log(2) to float32 inside a float64 op.
  - id: 0ead5488
    about: clip in jax
    reason: Where x equals a bound, clamp gives the gradient to neither.
  - id: 6afca491
    about: fmod in tensorflow
    reason: keras.ops.fmod multiplies by the sign of x, so its slope at zero is lost.
  - id: 2d97ae7e
    about: logaddexp2 in tensorflow
    reason: At a tie the maximum inside gives the first operand the whole gradient, though the function is smooth.
  - id: 7c15c147
    about: clip in tensorflow
    reason: The ClipByValue kernel passes over a bound that is NaN.
  - id: 6bc53416
    about: ldexp in tensorflow
    reason: keras.ops.ldexp passes an infinity through unscaled, so its slope there is 1.
  - id: 8b0ddb08
    about: polar in tensorflow
    reason: The C++ gradient builds a complex number from a float32 zero and a float64 part.
  - id: 3b4edb42
    about: fmax in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: 94751f75
    about: fmin in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: 15b87c36
    about: fmod in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: e9f829b6
    about: ldexp in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: bc95e60a
    about: logaddexp2 in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: c3272f61
    about: multiply in tensorflow
    reason: After other programs in the same process, a jvp of a jvp of a product gains a term. A fresh process is right.
  - id: a044abaa
    about: rfftn in tensorflow
    reason: The gradient of rfft2d fails when the transform cuts or pads its input.
  - id: 6be7d8e4
    about: gather in tensorflow
    reason: Forward mode cannot take the sparse gradient of the old Gather op.
  - id: 73e2bc0d
    about: fftshift in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: 9a52ede7
    about: reduce_max in tensorflow
    reason: keras.ops.max refuses any empty tensor, also where the reduced axis is not empty.
  - id: a08eeee2
    about: take in tensorflow
    reason: The gradient of TensorListGather overwrites where an index repeats, and should add.
  - id: cd4b32ad
    about: scatter_update, take in tensorflow
    reason: Forward mode cannot make a tangent for a tensor list.
  - id: b854cb72
    about: segment_prod in tensorflow
    reason: The second derivative divides the whole product twice by a factor, which overflows when that factor is small.
  - id: c314dae9
    about: attention in tensorflow
    reason: The softmax is computed in float32 inside a float64 op.
  - id: 8489ae7f
    about: matrix_norm in tensorflow
    reason: The norm is the root of a sum of squares, so its gradient at zero is NaN and no subgradient.
  - id: 54e3f5ad
    about: matmul in jax
    reason: ragged_dot multiplies the other groups' rows by zero, so an infinity there becomes NaN.
  - id: d3d3c3ab
    about: adaptive_avg_pool in tensorflow
    reason: Keras's adaptive pooling uses a window larger than the input when the output is the larger.
  - id: 165fd7dc
    about: attention in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: 6bc79a6d
    about: matrix_power in tensorflow
    reason: XLA does this by QR, which takes entries below the diagonal for 0 when their squares underflow.
  - id: 9e2ab7bc
    about: matrix_power in tensorflow
    reason: XLA does this by QR, which squares the entries to take a column's norm, and that overflows for a huge matrix.
  - id: 6cfd3600
    about: attention in tensorflow
    reason: Under XLA, a key of 1e17 in float32 makes the gradients NaN, though they are in range.
  - id: 7b6b8258
    about: matrix_norm in tensorflow
    reason: The squares of a tiny input underflow to 0, so the gradient divides by a norm of 0.
  - id: 0831c7f8
    about: attention in tensorflow
    reason: The second derivative scales up value times cotangent, here 5e37, and overflows before its terms cancel.
  - id: 89150cc8
    about: max_pool in tensorflow
    reason: MaxPool3D gives the whole gradient to each of the tied elements.
  - id: 66a8ef1c
    about: batch_norm in tensorflow
    reason: The derivative takes powers of 1 / sqrt(variance + eps), which overflow float16 for a nearly constant channel.
  - id: 94865ecf
    about: conv2d in tensorflow
    reason: In bfloat16 the convolution turns an infinity into NaN.
  - id: 1ec9f040
    about: l2_normalize in tensorflow
    reason: The derivative forms the cube of 1 / norm, which overflows float16 for a small vector.
  - id: 59ee5e18
    about: layer_norm in tensorflow
    reason: The derivative multiplies the weight by x - mean before dividing by the spread, and that product overflows.
  - id: 2f74a73b
    about: cumprod in tensorflow
    reason: The second derivative divides the whole product twice by a factor, which overflows when that factor is small.
  - id: 01315b8b
    about: reduce_prod in tensorflow
    reason: The gradient of a complex product uses cumprod, whose own complex gradient is wrong.
  - id: ac3e1846
    about: vector_norm in tensorflow
    reason: The sum of squares overflows float16, though its root is in range.
  - id: 5cf4b34e
    about: vector_norm in tensorflow
    reason: The norm is the root of a sum of squares, so its gradient at zero is NaN and no subgradient.
  - id: 963dd86f
    about: quantile in tensorflow
    reason: Where the quantile falls on an element, an infinite neighbour times a weight of zero gives NaN.
  - id: a72cf292
    about: vector_norm in tensorflow
    reason: tf.norm squares its input, so a tiny norm is raised to a floor, or is 0 if the squares underflow.
  - id: '102586e3'
    about: vector_norm in tensorflow
    reason: The squares of the smallest elements underflow, so the norm that the gradient divides by is too small.
  - id: a527b9e1
    about: vector_norm in tensorflow
    reason: The squares of a tiny input underflow to 0, so the gradient divides by a norm of 0.
  - id: 94b7e023
    about: transpose in jax
    reason: permute_dims refuses negative axes, which jnp.transpose and NumPy take.
  - id: 69a4eb40
    about: cbrt in tensorflow
    reason: keras.ops.cbrt raises to a third that is rounded to bfloat16, which is far off for large logarithms.
  - id: 7f9485a9
    about: lgamma in tensorflow
    reason: Polygamma takes a time in proportion to -x.
  - id: 5bf30057
    about: sin in tensorflow
    reason: The gradient of a py_function has no gradient, and silently gives none.
  - id: 61e2c5d0
    about: celu in tensorflow
    reason: keras.ops.celu adds a maximum and a minimum that both pass the gradient at zero.
  - id: b4e0fba6
    about: hard_shrink in tensorflow
    reason: With a threshold of zero the op is the identity, but its slope at zero is given as 0.
  - id: 2abf6312
    about: hard_shrink in tensorflow
    reason: A NaN fails each comparison, and so becomes a number.
  - id: dfd6c35d
    about: soft_shrink in tensorflow
    reason: A NaN fails each comparison, and so becomes a number.
  - id: d8ccc449
    about: threshold in tensorflow
    reason: A NaN fails each comparison, and so becomes a number.
  - id: c5b4d190
    about: atan2 in jax
    reason: The gradient divides by x² + y², and comes out too large when the smaller square underflows to 0.
  - id: 0bd16f36
    about: dct in tensorflow
    reason: The C++ gradient of the complex result mixes complex64 and complex128.
  - id: 539e736d
    about: floor_divide in tensorflow
    reason: keras.ops.floor_divide uses TruncateMod, which has no gradient, so forward mode fails.
  - id: '4252e026'
    about: floor_divide in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: 52ba0135
    about: heaviside in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: fb41a06e
    about: sparse_plus in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: 20de66c8
    about: sparse_sigmoid in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: '4e352448'
    about: sparsemax in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: 1f828056
    about: sparse_plus in tensorflow
    reason: The square on the side that where does not take overflows for a huge x, and makes the second derivative NaN.
  - id: '14459221'
    about: matrix_sqrt in tensorflow
    reason: A subnormal matrix is flushed to zero, and the gradient then refuses it as singular.
  - id: 7a660b96
    about: gamma_distribution in jax
    reason: In float16 the square of one over a small probability overflows, though the answer is in range.
  - id: 4d385dba
    about: left_gumbel_distribution in jax
    reason: The Gumbel functions give xlogy an integer, whose tangent of type float0 cannot be multiplied.
  - id: e491ceb1
    about: acosh in jax
    reason: The slope is taken as 1 / sqrt(x² - 1), and x² overflows for a large x, so the gradient is 0.
    upstream: https://github.com/jax-ml/jax/issues/40634
  - id: fc214a9c
    about: lstsq in torch
    reason: With a first column of zeros, the default driver now and then returns zeros.
    upstream: https://github.com/pytorch/pytorch/issues/187411
  - id: da052cb3
    about: lstsq in tensorflow
    reason: It solves the normal equations, which square the condition number. In float16 hardly a digit is left.
  - id: dc9644df
    about: vecdot in tensorflow
    reason: The first operand is not conjugated, though the documentation says that it is.
  - id: 6347920f
    about: adaptive_max_pool in tensorflow
    reason: The gradient of a pool with no output reads memory that was never written.
  - id: ea199f44
    about: lstsq in tensorflow
    reason: The gradient transposes the complex matrix without conjugating it.
  - id: 501ff7b4
    about: lstsq in jax
    reason: The second derivative through the SVD loses digits, the more the larger the singular value is.
  - id: 10f126bc
    about: lstsq in tensorflow
    reason: The second derivative through the complex SVD is wrong.
  - id: bddaab65
    about: adaptive_max_pool in paddle
    reason: The search for the largest starts from the lowest finite number, which no NaN replaces.
  - id: 47cee362
    about: adaptive_max_pool in tensorflow
    reason: The search for the largest starts from the lowest finite number, which no NaN replaces.
  - id: 6aa7b51a
    about: gumbel_distribution in jax
    reason: The Gumbel functions give xlogy an integer, whose tangent of type float0 cannot be multiplied.
  - id: b4e08790
    about: lstsq in tensorflow
    reason: With unknown shapes it chooses a formula by StatelessIf, whose gradient fails.
  - id: 8f46c35a
    about: adaptive_max_pool in tensorflow
    reason: It also pools with a window larger than the input, and the second gradient refuses that empty result.
  - id: acf323e6
    about: lstsq in tensorflow
    reason: With unknown shapes the two formulas are branches, whose derivatives XLA finds to differ in shape.
  - id: c8791716
    about: adaptive_max_pool in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: 34dfd23a
    about: lstsq in tensorflow
    reason: Forward mode raises on the gradient of control flow, whose intermediates are variants.
  - id: 289b36d3
    about: lstsq in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: c9e6d527
    about: adaptive_max_pool in paddle
    reason: The search for the maximum starts from -3.4e38, so anything lower comes back as -3.4e38.
  - id: 635db8ca
    about: lstsq in tensorflow
    reason: The gradient of the SVD inside takes 1 / d as d / (d² + 1e-20), which is far off for tiny singular values.
  - id: fe90a096
    about: lstsq in tensorflow
    reason: It solves the normal equations, which square the matrix, and that overflows for huge entries.
  - id: 7807274f
    about: lstsq in tensorflow
    reason: The gradient forms one over the squared singular value, which overflows before the tiny b scales it down.
  - id: 32502ada
    about: lstsq in tensorflow
    reason: It solves the normal equations, which square the matrix, and that overflows for huge entries.
  - id: 577df9ef
    about: lstsq in tensorflow
    reason: The derivative forms a term of size 1 / a³, which overflows for a tiny matrix a.
  - id: 42c59397
    about: lstsq in torch
    reason: The second derivative forms the cube of the pseudo-inverse, which overflows for a tiny matrix.
  - id: 642153dd
    about: lstsq in tensorflow
    reason: The normal equations square a tiny matrix to zero.
  - id: 2e4be325
    about: addmm in torch
    reason: The compiled jvp crashes when it scales the zero tangent of an input that has none by beta.
  - id: 7511db02
    about: cholesky_inverse in torch
    reason: Compiling refuses a change in place after a checkpoint, which eager mode allows.
  - id: 720f82bb
    about: masked_scatter in paddle
    reason: With unknown shapes the Python wrapper reshapes to more than one size of -1.
  - id: 7f80e6d0
    about: addr in torch
    reason: Forward promotes mixed dtypes, but the gradient does not.
  - id: 00dc60e2
    about: index_fill in torch
    reason: Under torch.func, a value of rank 0 is read as a Python number, which the compiler loses track of.
  - id: eb4c0f41
    about: addr in torch
    reason: Compiled forward mode fails on the zero tangent of an input that has none.
  - id: 9a20e476
    about: logdet in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: 9415647b
    about: eig, eigvals in torch
    reason: Under torch.func the third derivative of the eigenvalues is off by a few percent.
  - id: b3ba56b9
    about: eigh in tensorflow
    reason: The eigh and SVD gradients use 1 / (gap² + 1e-20); at a zero gap, XLA's derivative of it overflows to NaN.
  - id: 41c7948e
    about: svd in tensorflow
    reason: The eigh and SVD gradients use 1 / (gap² + 1e-20); at a zero gap, XLA's derivative of it overflows to NaN.
  - id: '01878108'
    about: cholesky_solve in paddle
    reason: The backward pass crashes if one input needs no gradient.
  - id: 961255ec
    about: inner in paddle
    reason: With unknown shapes the Python wrapper reshapes to more than one size of -1.
  - id: cc401d8c
    about: svd in torch
    reason: The complex gradient checks the phases with allclose, which can be neither compiled nor batched.
  - id: '44214e17'
    about: eig, eigh, eigvals, svd in tensorflow
    reason: The C++ gradient of a real or imaginary part is complex64, also for float64.
  - id: 53346f16
    about: eig in torch
    reason: A higher derivative is refused as depending on the eigenvectors' phases, though the function does not.
  - id: 66b7749b
    about: eig in tensorflow
    reason: For a tiny matrix, an eigenvector comes out as NaN.
  - id: ea707c82
    about: condition_number in jax
    reason: The gradient divides by the square of the smallest singular value, which underflows if that is tiny.
  - id: c8a4aba5
    about: eigh in tensorflow
    reason: The gradient takes one over the squared gap between eigenvalues, which overflows float16 for a gap of 0.002.
  - id: b54a4ed2
    about: eigvals in tensorflow
    reason: The gradient needs the eigenvectors, and for a tiny matrix one of them comes out as NaN.
  - id: ed640c49
    about: eigvals in tensorflow
    reason: The gradient needs the eigenvectors, and for a tiny matrix one of them comes out as NaN.
  - id: cbd2a240
    about: svd in jax
    reason: The derivative divides by differences of squared singular values, which underflow for a tiny matrix.
  - id: '27055800'
    about: eig in tensorflow
    reason: The gradient uses 1 / (gap² + 1e-20), and for tiny eigenvalue gaps the derivative of that overflows.
  - id: e5e31d17
    about: svd in torch
    reason: The second derivative divides twice by a gap between squared singular values, which overflows if it is tiny.
  - id: 84d7f327
    about: svd in jax
    reason: The second derivative divides by fourth powers of the singular values, which underflow for a tiny matrix.
  - id: 35b089a6
    about: svd in tensorflow
    reason: The gradient of the SVD inside squares the singular values, which overflows for a huge matrix.
  - id: 1a64f508
    about: ctc_loss in tensorflow
    reason: It computes in float32, also for float64 input.
  - id: cb0e6322
    about: gaussian_nll_loss in torch
    reason: It clamps a copy of the variance in place under no_grad, which functionalize turns into a cut in the graph.
  - id: 7351dee7
    about: cosine_embedding_loss in torch
    reason: In float16 the second derivative divides by a power of the norms, and the tiny quotient loses its digits.
  - id: 726c635a
    about: vander in torch
    reason: It is built on cumprod, whose third derivative is wrong at a zero.
  - id: 68ef16b9
    about: ctc_loss in tensorflow
    reason: It multiplies by a float32 mask, so float64 input fails.
  - id: 743dfcf2
    about: class_cross_entropy in torch
    reason: Forward mode asks a view with symbolic sizes for its storage offset.
  - id: 2f8fbde9
    about: ctc_loss in tensorflow
    reason: Inside a function its loop is differentiated by SymbolicGradient, which has no gradient itself.
  - id: 5a112dee
    about: class_cross_entropy in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: 72077eaf
    about: l1_loss in torch
    reason: Forward mode asks a view with symbolic sizes for its storage offset.
  - id: ac4f6614
    about: cosine_embedding_loss in torch
    reason: The second derivative divides by the cube of the norms' product, so for a huge input a term underflows.
  - id: 6acac10c
    about: class_cross_entropy in torch
    reason: Label smoothing adds up the log-probabilities of all classes before dividing, and the sum overflows.
  - id: aac258df
    about: gaussian_nll_loss in torch
    reason: It squares x - target before dividing by the variance, and the square overflows.
  - id: 7e843dc1
    about: binary_cross_entropy in tensorflow
    reason: The second derivative forms 1 / x², which overflows float16 before it is scaled by the small target.
  - id: 3f11c2bd
    about: vander in jax
    reason: It differentiates x ** 0 twice as 0 times x ** -2, which overflows for a tiny x and gives NaN.
  - id: cc26d48c
    about: soft_margin_loss in paddle
    reason: The second derivative divides by (1 + exp(x))², which overflows, so it gives 1 in place of nearly 0.
  - id: 1636a77c
    about: nll_loss in paddle
    reason: With one class and several positions it writes past the end of a buffer.
  - id: f9cd79d5
    about: nll_loss in paddle
    reason: The Python wrapper takes an unknown number of classes for -1, and refuses it.
  - id: 3112fed9
    about: smooth_l1_loss in torch
    reason: The forward pass takes operands of two dtypes, and the backward pass raises.
  - id: 3c6c7e3b
    about: soft_cross_entropy in torch
    reason: The compiled graph saves an input that eager mode does not, and then refuses a change to it.
  - id: 0e6d5c8d
    about: soft_cross_entropy in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: 778d8b34
    about: triplet_margin_loss in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: f27d7e6a
    about: masked_cumprod in torch
    reason: The gradient divides by each factor, so its own derivative is wrong at or near a zero.
  - id: 356bb68b
    about: masked_cumprod in torch
    reason: The derivative is the running product divided by a factor, so it is spoilt once that product underflows.
  - id: a1d91ccf
    about: masked_cumprod in torch
    reason: The first derivative divides by each factor, so the second overflows when a factor is tiny.
  - id: 91319aff
    about: masked_cumprod in torch
    reason: The first derivative divides by each factor, so the second overflows when a factor is tiny.
  - id: b5d7c6a6
    about: masked_norm in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: e786063f
    about: masked_norm in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: a5a0fe09
    about: masked_normalize in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: d8dcaf2c
    about: masked_normalize in torch
    reason: The squares in the norm underflow for a tiny input, and the second derivative divides by that norm of 0.
  - id: 2fa2bdfe
    about: masked_std in torch
    reason: At a norm or spread of zero the second derivative is NaN, where it should be 0.
  - id: 261d25fe
    about: masked_std in torch
    reason: The squared deviations of tiny inputs underflow and lose digits, and so does the gradient.
  - id: b51f3df7
    about: masked_std in torch
    reason: The variance of huge inputs overflows before its square root is taken.
  - id: 765d2419
    about: masked_prod in torch
    reason: The first derivative divides by each factor, so the second overflows when a factor is tiny.
  - id: 7de41ff5
    about: masked_std in torch
    reason: The second derivative divides twice by the standard deviation, which overflows when that is tiny.
  - id: cd5ac530
    about: distance in paddle
    reason: The exponent 1 / p is rounded to float32 inside a float64 op.
  - id: 2d52333f
    about: cdist in torch
    reason: Under vmap, the gradient mixes up a batch of cotangents.
  - id: 2440bf1e
    about: cdist in torch
    reason: Under the infinity norm, each tied element gets the whole gradient.
  - id: d783c602
    about: cdist in paddle
    reason: Under the infinity norm, each tied element gets the whole gradient.
  - id: 66f7f5e4
    about: cdist in tensorflow
    reason: The distance is the root of a sum of squares, so its gradient between equal points is NaN and no subgradient.
  - id: 9a2587a8
    about: isotonic_regression in tensorflow
    reason: The gradient needs the static shape of its input.
  - id: 06d5b648
    about: isotonic_regression in tensorflow
    reason: For a vector, the gradient has an axis too many.
  - id: bd9b80f5
    about: distance in torch
    reason: A nested jvp of the p-norm changes a zero tangent in place.
  - id: 50c4f976
    about: cdist in tensorflow
    reason: The squared differences overflow, so the distance is infinite and its gradient is 0.
  - id: b9923a48
    about: distance in torch
    reason: The squares in the norm underflow for a tiny input, so the norm is 0 and the derivative is set to 0.
  - id: 9ca30857
    about: cdist in tensorflow
    reason: The squared differences overflow, though the distance is in range.
  - id: fce7b51c
    about: covariance in tensorflow
    reason: The sum of products overflows before it is divided by n - 1, though that covariance is in range.
  - id: 1b50f957
    about: covariance in torch
    reason: The sum of products overflows before it is divided by n - 1, though that covariance is in range.
  - id: d31cb07f
    about: correlation in tensorflow
    reason: The second derivative divides twice by a row's variance, which overflows when the row is tiny.
  - id: 9e9c2ea7
    about: correlation in jax
    reason: The second derivative passes through 1 / std⁴, which overflows for a tiny standard deviation.
  - id: 363b6627
    about: correlation in torch
    reason: The second derivative divides again and again by a row's tiny standard deviation, which overflows.
  - id: dd695047
    about: max_pool_nd in tensorflow
    reason: Inside a function, forward mode gives a pool with windows of one a tangent of zero.
  - id: fcd26077
    about: max_pool_nd in tensorflow
    reason: The search for the largest passes over a NaN, so the window gives a number.
    upstream: https://github.com/tensorflow/tensorflow/issues/125965
  - id: 20dbccb5
    about: max_pool_nd in tensorflow
    reason: The search for the largest starts from the lowest finite number, which is above minus infinity.
  - id: 8d6c923b
    about: max_pool_nd in torch
    reason: Where a window holds only minus infinity and padding, the gradient goes to a neighbouring row.
  - id: '88109322'
    about: grid_sample in paddle
    reason: The backward pass crashes if one input needs no gradient.
  - id: 2aa30e63
    about: max_pool_nd in paddle
    reason: A second backward pass on the legacy IR crashes the process.
  - id: 28c03900
    about: grouped_attention in jax
    reason: Under jit it asks for a half-precision algorithm that the CPU lacks, though eager mode works.
  - id: a574ce78
    about: grid_sample in torch
    reason: In half precision, the second derivative of the reflection mixes two dtypes.
  - id: efad55fb
    about: grouped_attention in jax
    reason: With keys as large as 1e37 in float32 the second derivative is not finite; it should be 0.
  - id: 5b2751ed
    about: nanmedian in torch
    reason: It reads an expanded input as if it were contiguous, and so gives other memory.
  - id: da4dc668
    about: nanmedian, nanquantile in tensorflow
    reason: Where the two neighbours are equal the lower one gets the whole gradient, which is no subgradient.
  - id: 09ac39aa
    about: renorm in torch
    reason: The forward-mode rule gives a float32 tangent for a half-precision output.
  - id: a201ab97
    about: variance_and_mean in tensorflow
    reason: Its results are clipped to float16's range, also in bfloat16.
  - id: d1e504cd
    about: variance_and_mean in tensorflow
    reason: A variance that is NaN or overflows goes through a maximum with 0, which drops its derivatives.
  - id: '8074e887'
    about: pairwise_distance in torch
    reason: With p = 3 the second derivative divides by the norm's fourth power, which underflows and spoils a term.
  - id: 44a66869
    about: pairwise_distance in torch
    reason: With p = 3 it multiplies the squared difference by the tangent before dividing, which overflows float16.
  - id: bcfc1ba2
    about: pairwise_distance in torch
    reason: With p = 3 it multiplies the squared difference by the tangent before dividing, which overflows float16.
  - id: 728dc106
    about: pairwise_distance in torch
    reason: With p = 3 the second derivative divides by the norm's fourth power, which underflows and spoils a term.
  - id: 388536cf
    about: betaln in jax
    reason: From 8 on it uses a series with a / (a + b) where b / (a + b) belongs, so only about 7 digits are right.
  - id: 35015a1a
    about: betaln in jax
    reason: It orders its arguments by minimum and maximum, whose second derivative at a tie is lost.
    upstream: https://github.com/jax-ml/jax/issues/34353
  - id: 19e2106c
    about: betaln in jax
    reason: The series for large arguments overflows for small ones, and leaks NaN from the side not taken.
  - id: fbccb22f
    about: erfcx in jax
    reason: Just below the switch to its series, erfc is subnormal and flushed, so the value is 0.
    upstream: https://github.com/jax-ml/jax/issues/38607
  - id: 3b46e0dc
    about: erfcx in jax
    reason: The slope is 2x erfcx(x) - 2 / √π, and erfcx(x) underflows for a huge x, which leaves -1.13 in place of 0.
  - id: 1f484fad
    about: erfcx in torch
    reason: The slope 2x·erfcx(x) - 2/√π cancels to rounding error, which the second derivative multiplies by 2x.
  - id: ebf6d2a0
    about: boxcox in jax
    reason: At an exponent of 0 it switches to the logarithm, which drops the exponent's gradient.
  - id: 648028bd
    about: log1mexp in jax
    reason: Its higher derivatives divide by powers of expm1(x), which overflow long before the answer underflows.
  - id: 16726fc3
    about: boxcox in jax
    reason: The second derivative divides by the cube of the exponent, which overflows float16 for a small exponent.
  - id: 2d8b0ba9
    about: rel_entr in jax
    reason: The second derivative divides by y² before it multiplies by x, and overflows when y is small.
  - id: ebebd6b4
    about: gammainc in tensorflow
    reason: The gradient for a uses IgammaGradA, which has no gradient itself.
  - id: 8c0fddce
    about: gammainc in jax
    reason: The gradient for a uses igamma_grad_a, which has no derivative itself.
  - id: 2387f506
    about: boxcox in jax
    reason: The gradient divides by the square of the exponent, which overflows float16 for a small exponent.
  - id: 4c05895d
    about: rel_entr in jax
    reason: The second derivative divides by y² before it multiplies by x, and overflows when y is small.
  - id: 3732b6b1
    about: sparsemax in tensorflow
    reason: An element at the edge of the support is left out of the level but passes a gradient, which is no subgradient.
  - id: 88c15183
    about: nancumprod in tensorflow
    reason: It is built on cumprod, whose second derivative is wrong at two zeros.
  - id: a095c139
    about: nanprod in tensorflow
    reason: It is built on reduce_prod, whose third derivative is wrong at zeros.
  - id: 24b78e05
    about: nancumsum in tensorflow
    reason: It replaces infinities along with NaN, so they get no gradient.
  - id: 2fa335f9
    about: weighted_mean in jax
    reason: The gradient for the weights divides by the square of their sum, which overflows.
  - id: e3e62728
    about: weighted_mean in tensorflow
    reason: The gradient for the weights divides by the square of their sum, which overflows.
  - id: 9fe0c488
    about: nancumprod in tensorflow
    reason: The second derivative multiplies whole products by the tangent before dividing by a factor, and overflows.
  - id: 0df11f88
    about: adaptive_max_pool in tensorflow
    reason: Keras also pools with a window one longer than the input, which TensorFlow refuses.
  - id: 41ef6538
    about: linear in paddle
    reason: On a CPU with bfloat16 instructions, to_static in bfloat16 crashes, hangs or loses a tensor.
  - id: e75ebc5f
    about: lstm_cell in torch
    reason: It changes one of its own intermediates in place, which a selective checkpoint refuses.
  - id: 1d19f1a8
    about: gru_cell in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: a9f2e449
    about: lstm_cell in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: 848eb8b3
    about: instance_norm in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: b734d96c
    about: local_response_norm in tensorflow
    reason: The C++ gradient leaves out the op's radius, bias, alpha and beta, and uses their defaults.
  - id: 44fe87f9
    about: instance_norm in torch
    reason: With float32 weights, the tangent is float32 though its primal is bfloat16.
  - id: 5b69ec02
    about: instance_norm in torch
    reason: Compiling forward mode with a tangent for only some inputs fails an internal assertion about inference mode.
  - id: 74c9ef41
    about: polyval in tensorflow
    reason: It unstacks the coefficients, which fails when their number is not known while tracing.
  - id: 4800c3c5
    about: linspace in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: e45eb6b6
    about: linspace in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: f885af97
    about: linspace in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: 7842bce1
    about: convolve_signals in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: '66e72248'
    about: linspace in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: fea82586
    about: linspace in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: 1e0e5570
    about: linspace in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: b9e82dc1
    about: overlap_add in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: 92025fe8
    about: overlap_add in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: f25a47c4
    about: linspace in tensorflow
    reason: In a graph, nested forward accumulators raise an IndexError as they record the tangent of an op inside it.
  - id: 7a9805e5
    about: linspace in tensorflow
    reason: In a graph, nested forward accumulators raise an IndexError as they record the tangent of an op inside it.
  - id: 434a57c5
    about: bernoulli_distribution in jax
    reason: The term of the other outcome has the weight 0, and its second derivative overflows in float16, which gives NaN.
  - id: 6f2c50cf
    about: beta_binomial_distribution in jax
    reason: It orders its arguments by minimum and maximum, whose second derivative at a tie is lost.
    upstream: https://github.com/jax-ml/jax/issues/34353
  - id: 61fc22c4
    about: beta_binomial_distribution in jax
    reason: It orders its arguments by minimum and maximum, whose second derivative at a tie is lost.
    upstream: https://github.com/jax-ml/jax/issues/34353
  - id: b898c612
    about: beta_binomial_distribution in jax
    reason: It orders its arguments by minimum and maximum, whose second derivative at a tie is lost.
    upstream: https://github.com/jax-ml/jax/issues/34353
  - id: 39a55eab
    about: beta_binomial_distribution in jax
    reason: It orders its arguments by minimum and maximum, whose second derivative at a tie is lost.
    upstream: https://github.com/jax-ml/jax/issues/34353
  - id: ee5501dd
    about: as_strided in torch
    reason: Compiled, the gradient of a view whose elements overlap keeps one cotangent for each place, and does not add them.
  - id: 638730eb
    about: as_strided in torch
    reason: Under functionalize, the elements of an as_strided view that is changed in place get a gradient of zero.
  - id: b68d07ca
    about: diag_embed in paddle
    reason: diag_embed has no gradient, and the input silently gets none.
  - id: 10bf942f
    about: combinations in torch
    reason: The compiler loses track of a size that the op's own boolean mask makes, and raises.
  - id: d8457a2f
    about: diag_embed in paddle
    reason: The legacy range check refuses diag_embed's default dim1 for a vector.
  - id: a4f5ea6a
    about: diag_embed in tensorflow
    reason: The gradient takes an off-diagonal of a cotangent that a graph with unknown shapes makes 0 by 0, and raises.
  - id: 7f9b4eff
    about: diag_embed in tensorflow
    reason: The gradient takes an off-diagonal of a cotangent that a graph with unknown shapes makes 0 by 0, and raises.
  - id: 055f6696
    about: adjoint in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: 76c5acfb
    about: flatten in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: e09af4ab
    about: diag_embed in paddle
    reason: diag_embed has no gradient, so its jvp raises IndexError.
  - id: 3feaf4c2
    about: diag_embed in paddle
    reason: diag_embed has no gradient, so its jvp raises on a null autograd record.
  - id: ab3ac213
    about: identity in tensorflow
    reason: Forward mode cannot make a tangent for a tensor list.
  - id: e9add46f
    about: identity in tensorflow
    reason: Forward mode cannot make a tangent for a tensor list.
  - id: 46a276ab
    about: ceil in tensorflow
    reason: A jvp of a jvp inside a function fails on an op that has no gradient.
  - id: 2ec97f88
    about: unflatten in torch
    reason: With symbolic sizes, a returned view is rebuilt by as_strided, whose gradient is averaged over an expanded input. The small case shows it only after a call at another size.
  - id: 34b8ccb8
    about: sum_to_size in torch
    reason: Under vmap, the jvp of a rank-0 tensor times a Python scalar is float64.
    upstream: https://github.com/pytorch/pytorch/issues/160513
  - id: b83782e4
    about: meshgrid in tensorflow
    reason: It broadcasts by multiplying by ones, whose zero tangent times a NaN or an infinity is NaN.
  - id: 5dbc6750
    about: meshgrid in tensorflow
    reason: It broadcasts by multiplying by ones, whose zero tangent times a NaN or an infinity is NaN.
  - id: 4fed5c5d
    about: meshgrid in paddle
    reason: The backward kernel crashes the process if an input needs no gradient.
  - id: 3e12b224
    about: meshgrid in paddle
    reason: The backward kernel crashes the process if an output is unused.
  - id: 7e7b0249
    about: pixel_shuffle in paddle
    reason: The legacy shape check takes an unknown size for -1, and refuses it as not divisible.
  - id: 4efeb4a5
    about: pixel_unshuffle in paddle
    reason: The legacy shape check takes an unknown size for -1, and refuses it as not divisible.
  - id: a8930d2b
    about: meshgrid in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: a0cdf2ed
    about: meshgrid in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: 0f71e8d4
    about: moveaxis in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: 931645cd
    about: swapaxes in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: 2c17dcc3
    about: unflatten in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: a71d2030
    about: meshgrid in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: f893a9d7
    about: moveaxis in paddle
    reason: The second backward pass raises on a null tensor.
  - id: 306b34cd
    about: moveaxis in paddle
    reason: The number by which to_static marks a missing result is infinite in float16, so a lone infinity is returned as None.
  - id: 8e88eb4b
    about: cond in paddle
    reason: If only the second branch's input needs a gradient, to_static gives it none.
  - id: cd896c97
    about: switch_case in tensorflow
    reason: Vectorising the gradient of a nested switch_case raises on a variant that has no handle data.
  - id: 1f522841
    about: ctc_loss in tensorflow
    reason: It computes in float32, also for float64 input.
  - id: 7960a885
    about: ctc_loss in tensorflow
    reason: The second derivative is NaN wherever a state cannot be reached.
  - id: 891dfa0e
    about: eig in torch
    reason: Its test that the loss ignores the eigenvectors' phases has an absolute tolerance, so it refuses a large cotangent's rounding.
  - id: b5373c38
    about: eig in torch
    reason: Its test that the loss ignores the eigenvectors' phases has an absolute tolerance, so it refuses a large cotangent's rounding.
  - id: 087b360a
    about: soft_shrink in torch
    reason: With lambd 0 the function is the identity, but its slope at 0 is given as 0.
    upstream: https://github.com/pytorch/pytorch/issues/80803
  - id: 0032cf42
    about: soft_shrink in paddle
    reason: With lambd 0 the function is the identity, but its slope at 0 is given as 0.
  - id: ad4edd5e
    about: tanh in paddle
    reason: In a static graph in bfloat16, a product overwrites the result of tanh, which the backward pass still needs.
  - id: 6aadaa2f
    about: mse in torch
    reason: Under torch.func, the third derivative writes into a ZeroTensor, which is immutable.
  - id: 9d493358
    about: kl_divergence in torch
    reason: It multiplies the target by each logarithm before it subtracts them, and one product overflows though the difference fits.
  - id: '535225e3'
    about: triplet_margin_loss in torch
    reason: The second derivative of a huge distance overflows, and gives NaN even where the loss is flat.
  - id: c70fb1a1
    about: kl_divergence_of_logs in paddle
    reason: In a static graph the mean over the batch uses a float32 scale, also in float64.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/75526
  - id: b60da99f
    about: cross_entropy in torch
    reason: A class of weight 0 at a logit of -inf gives 0 times infinity.
  - id: 679bb5bd
    about: cross_entropy in tensorflow
    reason: A class of weight 0 at a logit of -inf gives 0 times infinity.
  - id: d6ad9fd9
    about: cosine_embedding_loss in torch
    reason: The second derivative divides by a power of the squared length, which underflows in float16 for a short vector.
  - id: 15ae6fa7
    about: gaussian_nll_loss in torch
    reason: The second derivative divides by the cube of a small variance before it takes the mean, and that overflows in float16.
  - id: d3bcb4be
    about: nll_loss in paddle
    reason: With ignore_index on an input of rank 4, the kernel writes past the end of its buffer.
  - id: e3f3ebf9
    about: nll_loss in torch
    reason: The backward pass refuses an input of rank 4 that is not contiguous, though the forward pass takes it.
  - id: 061f11ef
    about: cosine_embedding_loss in torch
    reason: The squared length of a huge vector overflows, and the gradient is infinity times 0.
  - id: b622ebb2
    about: grid_sample in paddle
    reason: With reflection, a point on the last pixel takes its slope against a neighbour of 0 outside the image.
  - id: 5e2de4c8
    about: convolution in paddle
    reason: In a static graph in bfloat16, a grouped convolution reads one of its tensors as float32.
  - id: aee52c40
    about: conv2d in tensorflow
    reason: The derivative does not pass on explicit padding.
  - id: 51113fa1
    about: convolution in tensorflow
    reason: The second derivative decodes an attribute that the op does not have.
  - id: b2f6ec1c
    about: grouped_attention in torch
    reason: The fused backward gets each weight from a logsumexp, in which a huge score absorbs the count of its ties.
  - id: ab7a2a00
    about: l2_normalize in tensorflow
    reason: The cube of the inverse length underflows for a huge vector, so the term that cancels the other is lost.
  - id: 91a2b565
    about: resize in paddle
    reason: The ratio of the sizes is rounded to float32, also in float64.
  - id: 547c0cc5
    about: group_norm in torch
    reason: Under vmap in bfloat16, the backward pass subtracts the mean after it multiplies, so equal values leave only rounding.
  - id: 61945f4a
    about: batch_norm in tensorflow
    reason: The rule for the second derivative takes the saved mean and variance as constants, so the third is wrong.
  - id: 1c7f073b
    about: batch_norm in tensorflow
    reason: Forward mode from outside a function gives no tangent for the fused op.
  - id: e331ec64
    about: instance_norm in torch
    reason: At equal values, forward mode cubes the inverse spread, which overflows in float16 and is then multiplied by 0.
  - id: 1a3aefaf
    about: conv1d in jax
    reason: Under vmap the convolution is grouped, and an infinity meets the zeros that stand between the groups.
  - id: dbc87b9e
    about: masked_attention in paddle
    reason: With a head size of 8, a NaN in the mask is passed over.
  - id: e3fc11a8
    about: max_pool_nd in paddle
    reason: The search for the maximum starts from -3.4e38, so anything lower comes back as -3.4e38.
  - id: 09efc5c7
    about: conv_transpose2d in tensorflow
    reason: The batched gradient does not pass on explicit padding.
  - id: 4fd9146f
    about: local_response_norm in tensorflow
    reason: It keeps a running sum of squares across the channels, so one that overflows gives NaN in channels outside its window.
  - id: ce793984
    about: masked_attention in jax
    reason: The second derivative multiplies a huge value by a huge key, which overflows and gives NaN in place of 0.
  - id: '4e225262'
    about: correlation in jax
    reason: For huge values a term of the gradient underflows on the way, though the answer is in range.
  - id: 96363dcb
    about: cumulative_trapezoid in torch
    reason: It halves the area after it multiplies, and the doubled area overflows.
  - id: 418f247b
    about: variance in tensorflow
    reason: It sums the squares in the input's dtype before it divides by their count, and the sum overflows.
  - id: 4f57922a
    about: std in torch
    reason: The variance of tiny inputs underflows, so the spread is 0 and the derivative is set to 0.
  - id: 86d2ff8f
    about: std in paddle
    reason: The variance of tiny inputs is subnormal, and has lost most of its digits before its root is taken.
  - id: a2dffea3
    about: vector_norm in torch
    reason: The second derivative of the 3-norm takes 1/norm⁴, which is subnormal for a huge input, so two terms no longer cancel.
  - id: d00ad148
    about: distance in torch
    reason: The norm adds up unscaled squares, which overflow for a huge input though the norm is in range.
  - id: 5b333b1b
    about: distance in torch
    reason: The 3-norm's gradient squares the difference and the norm, and both overflow float16.
  - id: b1590a5f
    about: std in torch
    reason: The second derivative divides by the variance, whose reciprocal overflows for tiny inputs.
  - id: d94e35f2
    about: logcumsumexp in torch
    reason: The forward-mode rule adds 1e-13 to a sum, which leaves a gradient at the largest element that should cancel.
  - id: e903d82d
    about: logcumsumexp in torch
    reason: The forward-mode rule adds 1e-13 to a sum, which leaves a gradient at the largest element that should cancel.
  - id: 33a2624d
    about: reduce_prod in torch
    reason: At a zero, the third derivative under vmap lacks a term.
    upstream: https://github.com/pytorch/pytorch/issues/196701
  - id: 0d6811ea
    about: reduce_prod in tensorflow
    reason: The gradient uses cumprod, whose higher derivatives lack terms at a zero.
  - id: 7b7dd7d9
    about: cumprod in torch
    reason: The second derivative divides by the square of a tiny element, which underflows.
  - id: e890f45b
    about: matrix_exp in paddle
    reason: It halves the matrix one time too few before its Padé approximation, which is then up to 1.5% off in float32.
  - id: 51fc43be
    about: matrix_exp in tensorflow
    reason: It halves the matrix one time too few before its Padé approximation, which is then up to 1.5% off in float32.
  - id: ee7e3d72
    about: eigvalsh in tensorflow
    reason: XLA's eigenvector iteration stops at about float32's accuracy, also in float64.
  - id: cc7afb46
    about: solve in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: 6df42bd9
    about: matrix_exp in jax
    reason: The gradient for the halved matrix is many times the answer, and overflows before it is scaled back.
  - id: 2b3eab52
    about: matrix_exp in paddle
    reason: The gradient for the halved matrix is many times the answer, and overflows before it is scaled back.
  - id: 707522a2
    about: matrix_exp in tensorflow
    reason: The gradient for the halved matrix is many times the answer, and overflows before it is scaled back.
  - id: 45efcdaf
    about: solve in tensorflow
    reason: XLA does this by QR, whose squares overflow for a huge matrix.
  - id: 569522dd
    about: cholesky_inverse in torch
    reason: Under torch.func, the third derivative goes through the forward-mode rule, which is wrong.
    upstream: https://github.com/pytorch/pytorch/issues/196682
  - id: c583b228
    about: vander in torch
    reason: It uses cumprod, whose third derivative under vmap lacks a term at a zero.
    upstream: https://github.com/pytorch/pytorch/issues/196701
  - id: 52a1e7cd
    about: matrix_norm in torch
    reason: The second derivative goes through the whole SVD, which divides by a singular value of 0 that the norm does not read.
  - id: cd95680e
    about: matrix_norm in tensorflow
    reason: The second derivative of the SVD squares the gap between squared singular values, which overflows and gives 0.
  - id: bf4d038f
    about: matrix_norm in tensorflow
    reason: The second derivative of the SVD squares the singular values, which overflows for a huge matrix.
  - id: 15d6b485
    about: det in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: c10eb68d
    about: det in torch
    reason: At a singular matrix the higher derivatives go through an SVD, and the third is wrong.
  - id: b0fdb75f
    about: det in torch
    reason: Compiled or under vmap, the second derivative goes through an SVD, which divides by the gap between equal singular values.
    upstream: https://github.com/pytorch/pytorch/issues/192521
  - id: da62d418
    about: remainder in torch
    reason: Inductor takes x - y floor(x / y), whose rounding is larger than a tiny divisor. Eager mode is exact.
  - id: 0eea1056
    about: atan2 in torch
    reason: The second derivative takes 1 / (x² + y²)², which underflows in float16 from a length of about 80.
  - id: 0cebb391
    about: xdivy in tensorflow
    reason: The gradient squares the divisor, which overflows, and forward mode then divides infinity by infinity.
  - id: 421d1094
    about: abs in paddle
    reason: The second backward pass multiplies by x and then divides by its size, and the product underflows.
  - id: 22f584fd
    about: log in paddle
    reason: The second derivative divides by x², which is subnormal and has lost most of its digits.
  - id: 2ca9600c
    about: tanh in tensorflow
    reason: The float64 gradient is worked out from the size of x, whose derivatives at 0 lose the third.
  - id: 8b626e5c
    about: bessel_j in tensorflow
    reason: At 0 the gradient is set to the constant 0.5, so the third derivative is 0.
  - id: 93f4d9de
    about: i0 in jax
    reason: The second derivative multiplies by exp(|x|) before it scales down, and overflows though the answer fits.
  - id: 1a517f67
    about: bessel_j in tensorflow
    reason: The slope of J1 subtracts J1(x) / x, and J1 underflows to 0 next to the smallest normal number.
  - id: f3262f45
    about: bessel_j in tensorflow
    reason: The slope of J1 subtracts J1(x) / x, and J1 underflows to 0 next to the smallest normal number.
  - id: 62784cda
    about: bessel_j in tensorflow
    reason: The second derivative subtracts terms of the size of 1 / x, and only their rounding is left.
  - id: 4d5d4a02
    about: boxcox in jax
    reason: The gradient divides by the exponent's square, whose reciprocal overflows float16.
  - id: 275dd2eb
    about: bessel_j in tensorflow
    reason: The second derivative subtracts terms of the size of 1 / x, which overflow float16.
  - id: 3245b513
    about: sinc in torch
    reason: At 0 the second derivative is NaN, where it should be -π²/3.
    upstream: https://github.com/pytorch/pytorch/issues/89459
  - id: 780a073d
    about: sinc in tensorflow
    reason: The third derivative of sin(πx) / πx is a sum of terms of size 1 / x³, which cancel near zero.
  - id: 2c27c3c1
    about: sinc in torch
    reason: The third derivative of sin(πx) / πx is a sum of terms of size 1 / x³, which cancel near zero.
  - id: 0608d297
    about: masked_cumprod in torch
    reason: It uses cumprod, whose third derivative under vmap lacks a term at a zero.
    upstream: https://github.com/pytorch/pytorch/issues/196701
  - id: ee166ef9
    about: take in paddle
    reason: An empty index on a later axis gives the earlier axis a size of 1.
  - id: c9456345
    about: take in torch
    reason: Compiling fails on an index tensor of rank 0, which it takes for a number that depends on data.
  - id: 655c5825
    about: gather_nd in tensorflow
    reason: The gradient raises for indices of rank 1.
  - id: 184a40e6
    about: segment_prod in tensorflow
    reason: A jvp of a jvp raises inside the forward accumulator, on a size that is None.
  - id: 0dddc96b
    about: segment_prod in tensorflow
    reason: A jvp of a jvp raises inside the forward accumulator, on a size that is None.
  - id: 11deff90
    about: scatter_mul in torch
    reason: The second derivative divides the whole product twice by a factor, which overflows when that factor is small.
  - id: 8983f4b1
    about: irfftn in tensorflow
    reason: The gradient of irfft2d fails when the transform cuts or pads its input.
  - id: 83bc7e7e
    about: sliding_windows in torch
    reason: Compiled, the gradient of a view whose elements overlap takes one of a place's cotangents for all of them.
  - id: 4b59f101
    about: concat in tensorflow
    reason: Under XLA a slice's gradient is an XlaDynamicUpdateSlice, which has no gradient itself.
  - id: ff47d191
    about: cond in paddle
    reason: A reentrant recompute raises if an input that is no leaf gets no gradient.
  - id: e7083b3e
    about: conv_transpose2d in torch
    reason: On a CPU with bfloat16 instructions, a NaN or infinity spreads NaN to outputs that do not read it.
  - id: 172ad6bf
    about: rms_norm in tensorflow
    reason: The second derivative multiplies a huge weight by a huge input before it divides, and overflows though the answer fits.
  - id: 33a71d12
    about: attention in jax
    reason: The softmax is computed in float32 inside a float64 op.
  - id: c6b19951
    about: attention in jax
    reason: The softmax is computed in float32 inside a float64 op.
  - id: dfaa282f
    about: conv2d in tensorflow
    reason: The filter's gradient multiplies an input that no window covers by 0, so a NaN there spreads.
  - id: 9c8b0fac
    about: batch_norm in paddle
    reason: If only some inputs need a gradient and the result is changed in place, the backward pass copies a tensor that was never made.
  - id: 264197d3
    about: batch_norm in paddle
    reason: If only some inputs need a gradient and the result is changed in place, the backward pass copies a tensor that was never made.
  - id: 085dc718
    about: max_pool in tensorflow
    reason: Forward mode differentiates the backward pass, whose op has no gradient.
  - id: a5c8a221
    about: attention in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: ffc22a15
    about: attention in torch
    reason: The fused backward gets each weight again as exp(score - logsumexp), and for a huge score their rounding is in the exponent.
  - id: cda1ff86
    about: attention in torch
    reason: The fused backward gets each weight again as exp(score - logsumexp), and for a huge score their rounding is in the exponent.
  - id: 91a1325b
    about: batch_norm in torch
    reason: The cube of the inverse spread underflows for a huge input, so one of two terms that should cancel is lost.
  - id: df5b1cf8
    about: kron in torch
    reason: It saves an untracked view of its input, so a later change in place goes unnoticed and spoils the gradient.
  - id: bccb2466
    about: matrix_norm in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: 8a145637
    about: matrix_norm in tensorflow
    reason: The gradient of the SVD inside takes 1 / d as d / (d² + 1e-20), which is far off for tiny singular values.
  - id: 7c3171ba
    about: matrix_norm in tensorflow
    reason: The second derivative of the SVD squares the singular values, which overflows for a huge matrix.
  - id: 9bad8ffa
    about: eigvalsh in torch
    reason: The eigenvalue iteration does not converge on a finite matrix with one huge element.
  - id: 6d10b36f
    about: solve_triangular in torch
    reason: The forward-mode rule does not cut the matrix's tangent to its triangle.
  - id: e9e817f9
    about: solve_triangular in torch
    reason: The forward-mode rule does not cut the matrix's tangent to its triangle.
  - id: 7556b045
    about: solve_triangular in torch
    reason: The forward-mode rule does not cut the matrix's tangent to its triangle.
  - id: 3faad593
    about: solve_triangular in torch
    reason: The forward-mode rule does not cut the matrix's tangent to its triangle.
    upstream: https://github.com/pytorch/pytorch/issues/196707
  - id: 65ca5315
    about: matrix_exp in tensorflow
    reason: The Padé approximant is used beyond its range, and loses half the digits.
  - id: 2fd00c8e
    about: matrix_exp in tensorflow
    reason: The Padé approximant is used beyond its range, and loses half the digits.
  - id: cb246b28
    about: det in torch
    reason: The gradient of a singular matrix's determinant is zero, and not its cofactors.
    upstream: https://github.com/pytorch/pytorch/issues/104675
  - id: 35b8bb8d
    about: slogdet in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: f923512a
    about: slogdet in torch
    reason: The forward-mode rule uses LU factors that carry no derivative.
    upstream: https://github.com/pytorch/pytorch/issues/192540
  - id: 4cfee247
    about: matrix_exp in jax
    reason: It rounds the number of halvings down, so the matrix is too large for its approximation and loses digits.
  - id: e01760a7
    about: matrix_exp in torch
    reason: The gradient is the exponential of a block matrix that holds the cotangent, so a large cotangent costs digits.
  - id: f795f195
    about: svdvals in tensorflow
    reason: The second derivative of the SVD squares the gap between squared singular values, which overflows and gives 0.
  - id: 37cd7e70
    about: reduce_prod in torch
    reason: It uses cumprod, whose nested forward mode lacks a term at a zero.
    upstream: https://github.com/pytorch/pytorch/issues/196701
  - id: 82eb038c
    about: reduce_prod in torch
    reason: It uses cumprod, whose nested forward mode lacks a term at a zero.
    upstream: https://github.com/pytorch/pytorch/issues/196701
  - id: 0a203d05
    about: variance in tensorflow
    reason: With ddof, the wrapper compares a tuple of axes with a number.
  - id: 7c069eb5
    about: median in torch
    reason: Along an expanded axis, the median reads memory that it has not written.
  - id: ec5609d6
    about: median in tensorflow
    reason: It interpolates with a weight of 0 on the neighbour, which gives NaN if that is infinite.
  - id: 5ef2182b
    about: vector_norm in torch
    reason: The forward-mode rule changes a tensor in place that its own gradient needs.
  - id: eeed7349
    about: vector_norm in jax
    reason: For ord=3 a power of the sum of cubes underflows for a huge x, so one of two terms that should cancel is lost.
  - id: ee190bed
    about: vector_norm in tensorflow
    reason: For ord=3 a power of the sum of cubes underflows for a huge x, so one of two terms that should cancel is lost.
  - id: e269b40a
    about: vector_norm in paddle
    reason: The sum of squares underflows to 0 for tiny entries, so the gradient divides by a norm of 0.
  - id: c95b2c29
    about: logcumsumexp in tensorflow
    reason: The running total is kept as a logarithm in half precision, where it stops growing after a few hundred terms.
  - id: d6bf706a
    about: cumprod in torch
    reason: At a zero, the derivative of the forward-mode rule lacks a term.
    upstream: https://github.com/pytorch/pytorch/issues/196701
  - id: 2e76ad96
    about: logcumsumexp in paddle
    reason: A lone -inf comes back as -3.4e38.
  - id: 1d675dea
    about: logcumsumexp in torch
    reason: The forward-mode rule subtracts the overall maximum, so a later infinity spoils the sums before it.
    upstream: https://github.com/pytorch/pytorch/issues/196705
  - id: 7fd07a9c
    about: cumprod in torch
    reason: The gradient sums the products before it divides by a factor, and that sum overflows float16 though the answer fits.
  - id: 72d91cde
    about: cumprod in tensorflow
    reason: The gradient sums the products before it divides by a factor, and that sum overflows float16 though the answer fits.
  - id: 465cc705
    about: trapezoid in tensorflow
    reason: A negative axis other than -1 becomes a tensor, which the wrapper then puts in a constant.
  - id: 5760759a
    about: cumprod in torch
    reason: The gradient divides each product by a factor, so it lacks the share of a product that has underflowed.
  - id: 80ec7faa
    about: cumprod in tensorflow
    reason: The gradient divides each product by a factor, so it lacks the share of a product that has underflowed.
  - id: dad3f37a
    about: trapezoid in torch
    reason: It halves the sum last, which overflows though the answer fits.
  - id: 9ef7c502
    about: trapezoid in paddle
    reason: It halves the sum last, which overflows though the answer fits.
  - id: e97ccd65
    about: cumprod in torch
    reason: The forward-mode rule divides the tangent by each factor, which overflows for a subnormal one.
  - id: 84b42b9a
    about: cumprod in torch
    reason: The second derivative divides the whole product twice by a factor, which overflows when that factor is small.
  - id: 43dab53d
    about: cumprod in tensorflow
    reason: The second derivative divides the whole product twice by a factor, which overflows when that factor is small.
  - id: 85f274e4
    about: scatter_mul in torch
    reason: Forward mode drops the product's tangent, so a higher derivative taken through it is wrong or missing.
    upstream: https://github.com/pytorch/pytorch/issues/196702
  - id: 242ee97a
    about: scatter_mul in torch
    reason: Forward mode drops the product's tangent, so a higher derivative taken through it is wrong or missing.
    upstream: https://github.com/pytorch/pytorch/issues/196702
  - id: 98135a1c
    about: scatter_mul in torch
    reason: Forward mode drops the product's tangent, so a higher derivative taken through it is wrong or missing.
    upstream: https://github.com/pytorch/pytorch/issues/196702
  - id: bd553fe6
    about: segment_prod in tensorflow
    reason: The gradient is set to a constant 0 in a segment with two zeros, so its own derivative is lost.
  - id: d61fd63e
    about: scatter_mul in torch
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
  - id: 6730e9c2
    about: scatter_mul in torch
    reason: The gradient divides the product by each factor, so a factor that is not finite spoils its own.
  - id: ee951a06
    about: embedding in paddle
    reason: recompute raises if a saved tensor is empty.
  - id: d577cee9
    about: scatter_mul in paddle
    reason: recompute raises if a saved tensor is empty.
  - id: 44a3ebfd
    about: segment_mean in tensorflow
    reason: It counts a segment's elements in the dtype, and in bfloat16 the count stops at 256.
    upstream: https://github.com/tensorflow/tensorflow/issues/127818
  - id: 7f9cfb89
    about: segment_mean in tensorflow
    reason: It counts a segment's elements in the dtype, and in bfloat16 the count stops at 256.
    upstream: https://github.com/tensorflow/tensorflow/issues/127818
  - id: 65a9f9ce
    about: gather_nd in tensorflow
    reason: The gradient raises for indices of rank 1.
  - id: '35825e92'
    about: scatter_max in paddle
    reason: With empty updates of another dtype, the backward pass reads a tensor as the wrong type.
  - id: de77fe53
    about: scatter_update in tensorflow
    reason: The gradient drops an overwritten row by multiplying it by 0, so a NaN tangent there reaches the jvp.
  - id: 4f02636d
    about: scatter_update in tensorflow
    reason: The gradient drops an overwritten row by multiplying it by 0, so a NaN tangent there reaches the jvp.
  - id: dc219657
    about: cross_entropy in paddle
    reason: Log-probabilities are clipped at -64, and in a long row the clip turns a NaN into a number.
  - id: c244a32b
    about: cross_entropy in paddle
    reason: A reentrant recompute raises if an input that is no leaf gets no gradient.
  - id: 7011eed2
    about: split in torch
    reason: Its docs call it safe to change only the input in place, but a part that was saved then gives a wrong gradient.
  - id: '89564587'
    about: concat in tensorflow
    reason: The derivative mixes an int64 axis with int32 constants.
  - id: 6f590e52
    about: xlog1py in tensorflow
    reason: Its gradient uses xdivy, whose derivative along x is masked to 0 where x is 0.
    upstream: https://github.com/tensorflow/tensorflow/issues/127238
  - id: c937dbaa
    about: divide in paddle
    reason: recompute raises if a saved tensor is empty.
  - id: 20716ea6
    about: hypot in tensorflow
    reason: The gradient goes through the smaller operand over the larger, and a product on the way underflows.
  - id: f133ac1c
    about: hypot in tensorflow
    reason: The gradient goes through the smaller operand over the larger, and a product on the way underflows.
  - id: afc5e20d
    about: hypot in tensorflow
    reason: The second derivative forms the smaller operand over the cube of the larger, which overflows for small ones.
  - id: 50469d6d
    about: power in torch
    reason: At an exponent of 0 the mixed second derivative is dropped.
  - id: 78b78ad9
    about: power in torch
    reason: At an exponent of 0 the mixed second derivative is dropped.
  - id: 606bf56e
    about: xlogy in tensorflow
    reason: Its gradient uses xdivy, whose derivative along x is masked to 0 where x is 0.
    upstream: https://github.com/tensorflow/tensorflow/issues/127240
  - id: 8017f64b
    about: power in torch
    reason: The gradient of the forward-mode rule multiplies a constant exponent's zero tangent by the logarithm of a negative base.
  - id: '42870434'
    about: clip in paddle
    reason: A reentrant recompute crashes if an input that is a view gets no gradient.
  - id: a6496c37
    about: clip in paddle
    reason: A reentrant recompute raises if an input that is no leaf gets no gradient.
  - id: c63e3957
    about: clip in paddle
    reason: A reentrant recompute raises if an input that is no leaf gets no gradient.
  - id: 79b659de
    about: clip in paddle
    reason: A reentrant recompute raises if an input that is no leaf gets no gradient.
  - id: 62d358e0
    about: xlogy in torch
    reason: With batched cotangents, the backward pass of a changed view raises if the tensor is empty.
  - id: fc375bc6
    about: selu in torch
    reason: functionalize has no rule for selu_, and takes it for a custom op.
  - id: 71f328c8
    about: sigmoid in paddle
    reason: The complex sigmoid has only float32's accuracy in complex128.
  - id: 873b0744
    about: sigmoid in paddle
    reason: The complex sigmoid has only float32's accuracy in complex128.
  - id: cf7d4e73
    about: softmax in paddle
    reason: Log-probabilities are clipped at -64, and in a long row the clip turns a NaN into a number.
  - id: 275a66c7
    about: relu6 in torch
    reason: functionalize has no rule for relu6_, and takes it for a custom op.
  - id: 4d2a586d
    about: log_ndtr in jax
    reason: It squares x before it halves, which overflows though the answer fits.
  - id: 32f66fbf
    about: i1 in torch
    reason: The slope is I0(x) - I1(x)/x, whose higher derivatives subtract large, nearly equal terms near 0.
  - id: 74c00dcd
    about: square in torch
    reason: functionalize has no rule for square_, and takes it for a custom op.
  - id: ad60d6ad
    about: sign in torch
    reason: Its tangent is a shared zero that cannot be written, so changing the result in place raises.
  - id: 1a1584d7
    about: stop_gradient in paddle
    reason: A reentrant recompute takes a function that returns its input for one that changes it in place, and raises.
  - id: '85688452'
    about: while_loop in paddle
    reason: A reentrant recompute takes a function that returns its input for one that changes it in place, and raises.
  - id: cd452536
    about: program in paddle
    reason: paddle.grad mishandles an input that is also an output, with or without control flow.
  - id: 51e3971b
    about: multiply in tensorflow
    reason: After other programs in the same process, a jvp of a jvp of a product gains a term. A fresh process is right.
  - id: 9ac016e3
    about: switch_case in torch
    reason: It refuses a loop whose carry changes only in the stride of an axis of size 1.
  - id: 8c176eb5
    about: switch_case in paddle
    reason: A reentrant recompute raises if an input that is no leaf gets no gradient.
  - id: 243f84c6
    about: program in paddle
    reason: recompute raises if a saved tensor is empty.
  - id: 94daa45b
    about: soft_shrink in tensorflow
    reason: With lambd 0 the function is the identity, but its slope at 0 is given as 0.
  - id: 3375dea3
    about: hard_swish in torch
    reason: Under vmap, the jvp of a rank-0 tensor times a Python scalar is float64.
    upstream: https://github.com/pytorch/pytorch/issues/160513
  - id: 13bcbb06
    about: selu in torch
    reason: Under vmap, the jvp of a rank-0 tensor times a Python scalar is float64.
    upstream: https://github.com/pytorch/pytorch/issues/160513
  - id: d265cd4f
    about: softsign in torch
    reason: Under vmap, the jvp of a rank-0 tensor times a Python scalar is float64.
    upstream: https://github.com/pytorch/pytorch/issues/160513
  - id: d5af3c0e
    about: glu in tensorflow
    reason: The wrapper takes the remainder of a size that is unknown.
  - id: e8c08e32
    about: softsign in torch
    reason: The compiled backward pass saves the input that the function then changes in place, though eager mode does not.
  - id: 6d1ed23f
    about: glu in torch
    reason: The op's forward-mode kernel cannot be traced with symbolic sizes.
  - id: 99e56fba
    about: prelu in torch
    reason: Compiling forward mode on a view of an input that is itself a view fails an internal assertion.
  - id: '5e539973'
    about: log_sigmoid in torch
    reason: Under vmap, the jvp of a rank-0 tensor times a Python scalar is float64, which the next op refuses.
  - id: 9776ced7
    about: prelu in paddle
    reason: With no channels, the static modes take the empty weight for a shared one and refuse it.
  - id: 2bff4bf6
    about: prelu in paddle
    reason: For an empty bfloat16 input, the backward pass reads a tensor as float32.
  - id: 290ecbc6
    about: softsign in jax
    reason: The gradient divides by (1 + |x|)², which overflows float16, so one of two terms that should cancel is lost.
  - id: a3f39274
    about: as_strided in torch
    reason: Under functionalize, the elements of an as_strided view that is changed in place get a gradient of zero.
  - id: 43011db4
    about: custom_rule in paddle
    reason: recompute restores a saved view without its strides, so the backward pass reads the wrong elements.
  - id: a7152c15
    about: addcdiv in torch
    reason: The gradient squares the divisor, which is subnormal and loses digits when the divisor is tiny.
  - id: 33ca1779
    about: polar in torch
    reason: The second derivative divides the tangent by the size, which overflows when that is tiny.
  - id: 41106e5f
    about: cdist in tensorflow
    reason: The distance is the root of a sum of squares, so its gradient between equal points is NaN and no subgradient.
  - id: fa142310
    about: distance in torch
    reason: With p = 3 the second derivative divides by the norm's fourth power, which underflows and spoils a term.
  - id: 84dc00fc
    about: distance in torch
    reason: With p = 3 the second derivative divides by the norm's fourth power, which underflows and spoils a term.
  - id: 3cc23f6d
    about: nancumprod in tensorflow
    reason: The second derivative divides the whole product twice by a factor, which overflows when that factor is small.
  - id: 9ddb9411
    about: distance in torch
    reason: The cubes of a tiny difference underflow to 0, so the gradient divides by a norm of 0.
  - id: db572e27
    about: covariance in paddle
    reason: It subtracts the product of the means from the mean of the products, so a variance can be negative.
  - id: 0421ce25
    about: masked_cumprod in torch
    reason: It uses cumprod, whose nested forward mode lacks a term at a zero.
    upstream: https://github.com/pytorch/pytorch/issues/196701
  - id: 1eaddeed
    about: masked_variance in torch
    reason: It sums the squares in float16 before it divides by their number, which overflows though the variance fits.
  - id: 103cbfb7
    about: lstsq in tensorflow
    reason: The gradient of the SVD squares the gap between squared singular values, which overflows and gives 0.
  - id: '31446179'
    about: svd in tensorflow
    reason: The gradient of the SVD squares the gap between squared singular values, which overflows and gives 0.
  - id: 9566ba91
    about: svd in tensorflow
    reason: The gradient of the SVD squares the gap between squared singular values, which overflows and gives 0.
  - id: 8b0eb0d7
    about: vander in torch
    reason: It uses cumprod, whose derivatives divide by each factor, which overflows for a tiny one.
  - id: a6d3b1e9
    about: vander in torch
    reason: It uses cumprod, whose derivatives divide by each factor, which overflows for a tiny one.
  - id: d4a8ce69
    about: grouped_attention in torch
    reason: The second derivative multiplies a huge value by a huge key, which overflows and gives NaN in place of 0.
  - id: 323367c5
    about: boxcox in jax
    reason: The second derivative divides by the cube of a small exponent, which overflows float16 before its terms cancel.
  - id: f740337c
    about: masked_attention in jax
    reason: The softmax is computed in float32 inside a float64 op.
  - id: 8a1f324b
    about: adaptive_max_pool in tensorflow
    reason: The gradient of a pool with no output reads memory that was never written.
  - id: 9a55cda4
    about: instance_norm in torch
    reason: In float16, a power of the inverse spread overflows for a constant channel.
  - id: a406269f
    about: adaptive_max_pool in paddle
    reason: A window that holds only NaN has no place of its largest, and the backward pass then writes outside its tensor.
  - id: '19633e05'
    about: sinc in tensorflow
    reason: The second derivative divides by powers of a tiny x, which underflow.
  - id: 74c5c5cb
    about: batch_norm in paddle
    reason: In float64, epsilon is rounded to float32.
  - id: 3d2a469f
    about: layer_norm in paddle
    reason: In float64, epsilon is rounded to float32.
    upstream: https://github.com/PaddlePaddle/Paddle/pull/78321
  - id: 7a2908b5
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: 00425baa
    about: matrix_exp in torch
    reason: In half precision it gives garbage, and no error.
  - id: 3039cf79
    about: sign in torch
    reason: In nested forward mode, or on a zero tangent, a rank-0 tensor times a Python scalar gets a float64 tangent.
    upstream: https://github.com/pytorch/pytorch/issues/160513
  - id: acb0da16
    about: multiply in torch
    reason: In nested forward mode, or on a zero tangent, a rank-0 tensor times a Python scalar gets a float64 tangent.
    upstream: https://github.com/pytorch/pytorch/issues/160513
  - id: ce122809
    about: multiply in torch
    reason: In nested forward mode, or on a zero tangent, a rank-0 tensor times a Python scalar gets a float64 tangent.
    upstream: https://github.com/pytorch/pytorch/issues/160513
  - id: af00bf4a
    about: matrix_exp in torch
    reason: It views its input as a flat batch, which raises for two batch axes that are not contiguous.
    upstream: https://github.com/pytorch/pytorch/pull/188402
  - id: '25701e86'
    about: matrix_exp in torch
    reason: It views its input as a flat batch, which raises for two batch axes that are not contiguous.
    upstream: https://github.com/pytorch/pytorch/pull/188402
  - id: ebb55ecc
    about: sign in torch
    reason: Its tangent is a shared zero that cannot be written, so changing the result in place raises.
  - id: 1223c8eb
    about: cond in tensorflow
    reason: In float64, the second derivative of a branch that holds tanh fails an internal assertion.
  - id: 52e18eee
    about: cond in paddle
    reason: Now and then, to_static loses track of the comparison that picks a branch of a switch_case inside a cond.
  - id: e16737db
    about: layer_norm in paddle
    reason: In float64, epsilon is rounded to float32.
  - id: 041be998
    about: matrix_norm in torch
    reason: The squares of a tiny matrix underflow, so its norm counts as 0 and the tangent is dropped.
  - id: 045c0105
    about: scan in jax
    reason: The gradient of silu multiplies the cotangent by the input first, which overflows float16 though the answer is small.
  - id: f2cf5af3
    about: scan in torch
    reason: The second derivative of a scan around a cond fails an internal assertion on the number of tangents.

"""The names of ops and families that a user's own op, file or folder gives way to.

The list never grows. So a new op in the catalogue renames no function of a user's, which would
change the ids in their baseline, and hides none of their folders.
"""

_WORDS = """
abs acos acosh activation adaptive_avg_pool add asin asinh atan atan2 atanh attention avg_pool
batch_norm binary binary_cross_entropy_with_logits boolean_mask broadcast_to cast cbrt celu cholesky
clip concat cond control conv1d conv2d conv_transpose2d copysign core cos cosh cosine_similarity
cross cross_entropy cummax cummin cumprod cumsum depthwise_conv2d det diag diagonal diff digamma
divide dynamic_slice dynamic_update_slice eigvalsh einsum elu embedding entr erf erfc erfinv exp
exp2 expand_dims expm1 flip floor fmax fmin gather gather_nd gelu glu group_norm hard_shrink
hard_sigmoid hard_swish hard_tanh huber hypot i0 i0e i1 i1e indexing inv kl_divergence kron
l2_normalize layer_norm ldexp leaky_relu lerp lgamma linalg log log10 log1p log2 log_ndtr
log_sigmoid log_softmax logaddexp logcumsumexp logit logsumexp loss masked_fill matmul matrix_exp
matrix_norm matrix_power max_pool maximum median minimum mish mse multiply nan_to_num nanmean nansum
ndtr ndtri negative nn outer pad pinv power prelu qr quantile reciprocal reduce_max reduce_mean
reduce_min reduce_prod reduce_sum reduction relu relu6 remainder repeat reshape resize_bilinear
resize_nearest rms_norm roll round rsqrt scan scatter_add scatter_max scatter_min scatter_mul
scatter_nd scatter_update segment_max segment_mean segment_min segment_prod segment_sum selu shape
sigmoid sign silu sin sinc sinh slice slogdet soft_shrink softmax softplus softsign solve
solve_triangular sort sparse_cross_entropy special split sqrt square squared_difference squeeze
stack std stop_gradient subtract svdvals switch_case take take_along_axis tan tanh tensordot tile
top_k trace transpose trapezoid tril triu unary variance vector_norm where while_loop xdivy xlog1py
xlogy
"""
RESERVED_NAMES = frozenset(_WORDS.split())

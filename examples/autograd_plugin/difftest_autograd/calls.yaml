# By op of the catalogue, as under `calls` in a spec.
reduce_max: anp.max(x, axis=axis, keepdims=keepdims)
reduce_min: anp.min(x, axis=axis, keepdims=keepdims)
reduce_sum: anp.sum(x, axis=axis, keepdims=keepdims)
reduce_prod: anp.prod(x, axis=axis, keepdims=keepdims)
sin: anp.sin(x)
tanh: anp.tanh(x)
maximum: anp.maximum(x, y)

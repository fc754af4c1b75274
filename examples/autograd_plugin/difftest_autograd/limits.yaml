- dtypes: [float32, float16, bfloat16]
  reason: autograd's rules are written for float64, and promote to it

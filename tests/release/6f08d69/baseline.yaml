# Known findings. `difftest baseline RESULTS` adds to this file and keeps comments.
format: 1
findings:
  - id: 3cb26be3
    reason: Known, and café is UTF-8.
    op: gather
    framework: torch
    spelling: torch.gather
    verdict: wrong
    derivative: forward
    trigger: int32 indices, rank 2 or more
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [forward wrong, jvp wrong]
    case:
      program: gather(params, indices)
      dtype: float32
      args:
        params: {dtype: float32, shape: [2, 2], data: [[2.0, 3.0], [4.0, 5.0]]}
        indices: {dtype: int32, shape: [2], data: [0, 1]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        out: {dtype: float32, shape: [2, 2], data: [[2.0, 3.0], [2.0, 3.0]]}
  - id: 33f323ae
    reason: Known, and café is UTF-8.
    op: greedy_max
    framework: torch
    spelling: kernels.TiesTakeAll.apply
    verdict: wrong
    derivative: vjp
    trigger: tie
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: greedy_max(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [2], data: [2.0, 2.0]}
      cotangent:
        out: {dtype: float32, shape: [], data: 1.0}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu}
      observed:
        x: {dtype: float32, shape: [2], data: [1.0, 1.0]}
  - id: 34ea7c82
    reason: Known, and café is UTF-8.
    op: my_square
    framework: torch
    spelling: kernels.tripled
    verdict: wrong
    derivative: vjp
    trigger: any input
    targets: [torch.eager]
    versions: [2.13.0]
    devices: [cpu]
    dtypes: [float32, float64]
    symptoms: [vjp wrong]
    case:
      program: my_square(x)
      dtype: float32
      args:
        x: {dtype: float32, shape: [1], data: [2.0]}
      cotangent:
        out: {dtype: float32, shape: [1], data: [1.0]}
      habit: {environment: torch-2.13.0, target: torch.eager, device: cpu, factor: 3.0}
      observed:
        x: {dtype: float32, shape: [1], data: [12.0]}

op: lstm_cell(x, state, cell, input_weight, state_weight, bias)
doc: One step of an LSTM, with its gates in the order input, forget, cell, output.
effort: 0.5

draw:
  x: floats((integers(1, 2), integers(1, 3)), low=-4, high=4, finite=True)
  state: floats((x.shape[0], integers(1, 2)), low=-1, high=1, finite=True)
  cell: floats(state.shape, low=-4, high=4, finite=True)
  input_weight: floats((4 * state.shape[1], x.shape[1]), low=-1, high=1, finite=True)
  state_weight: floats((4 * state.shape[1], state.shape[1]), low=-1, high=1, finite=True)
  bias: floats(state_weight.shape[:1], low=-1, high=1, finite=True)

reference:
  valid: >-
    x.ndim == 2 and state.shape == cell.shape and state_weight.shape == (4 * state.shape[1],
    state.shape[1]) and len(x) == len(state) and bias.shape == input_weight.shape[:1] ==
    state_weight.shape[:1]
  forward: >-
    layers.lstm(layers.affine(x, input_weight, bias), layers.affine(state, state_weight, bias),
    cell)
  cancels: "1.0"  # of 1 - tanh(x)²

calls:
  torch: torch.lstm_cell(x, (state, cell), input_weight, state_weight, bias, bias)

examples:
  - args: {x: [[0]], state: [[0]], cell: [[2]], input_weight: [[1], [1], [1], [1]], state_weight: [[1], [1], [1], [1]], bias: [0, 0, 0, 0]}
    out: [[[0.380797078]], [[1]]]

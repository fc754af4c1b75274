op: stft(x, window, hop)
doc: The real Fourier transform of each windowed frame, as (frames, frequencies).

draw:
  window: floats((one_of(4, 8, 5),), finite=True)
  hop: integers(1, 3)
  x: floats((*one_of((), (2,)), window.size + integers(0, 5)), finite=True)

reference:
  valid: window.ndim == 1 and x.ndim in (1, 2) and 0 < hop <= window.size <= x.shape[-1]
  forward: fourier.short_time(x, window, hop)

calls:
  tensorflow: >-
    tf.signal.stft(x, window.shape[0], hop, window.shape[0], lambda *args, **named: window)
  torch: torch.stft(x, window.shape[0], hop, window=window, center=False, return_complex=True).mT

aliases:
  tensorflow:
    name: tf.keras.ops.stft
    call: tf.complex(*tf.keras.ops.stft(x, window.shape[0], hop, window.shape[0], window, False))

limits:
  - targets: "torch.*"
    ways: expanded input
    reason: it uses as_strided, which shares a gradient among the elements that share their memory
    source: https://docs.pytorch.org/docs/stable/generated/torch.as_strided.html
  - dtypes: [float16, bfloat16]
    reason: complex numbers are checked as complex64 and complex128
    source: docs/complex.md
  - targets: "tensorflow.*"
    options: unknown shapes
    reason: the length of a frame must be known
    source: https://www.tensorflow.org/api_docs/python/tf/signal/stft

examples:
  - args: {x: [1, 2, 4], window: [1, 1], hop: 1}
    out: [[[3, -1], [6, -2]], [[0, 0], [0, 0]]]

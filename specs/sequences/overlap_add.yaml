op: overlap_add(frames, step)
doc: Frames along the last axis, laid a step apart and added up.

draw:
  frames: floats((*one_of((), (2,)), integers(1, 4), integers(2, 4)), finite=True)
  step: integers(1, 2)

reference:
  valid: frames.ndim > 1 and frames.size and step > 0
  forward: sequences.overlapped(frames, step)

calls:
  tensorflow: tf.signal.overlap_and_add(frames, step)

examples:
  - args: {frames: [[1, 2], [3, 4]], step: 1}
    out: [1, 5, 4]

op: ctc_loss(logits, labels, lengths, label_lengths, blank=0, zero_infinity=False)
doc: >-
  For logits (time, batch, classes), minus the log of the chance of each row of labels, over all
  alignments. Where none fits that is infinite, or with zero_infinity zero.

draw:
  batch: integers(1, 2)
  classes: integers(3, 4)
  blank: one_of(0, classes - 1)
  zero_infinity: usually(False, True)
  lengths: ((2, 5) if zero_infinity else (5, 4))[:batch]
  label_lengths: one_of((2, 1), (1, 2), (2, 2))[:batch]
  logits: floats((5, batch, classes), low=-8, high=8, finite=True)
  labels: >-
    positions((batch, 2), start=int(not blank), below=classes - bool(blank), dtypes=["int32"],
    in_range=True)

reference:
  valid: >-
    logits.ndim == 3 and labels.shape == (len(lengths), 2) and logits.shape[:2] == (5, len(lengths))
    and in_range(labels, logits.shape[2]) and blank < logits.shape[2] and not np.any(labels ==
    blank)
  forward: loss.ctc(logits, labels, lengths, label_lengths, blank, zero_infinity)
  # Frameworks add and subtract the logarithms of whole paths, and those that count are near the loss.
  cancels: 1 + loss.ctc(logits, labels, lengths, label_lengths, blank, True)

calls:
  tensorflow:
    call: tf.nn.ctc_loss(labels, logits, list(label_lengths), list(lengths), blank_index=blank)
    when: not zero_infinity
  torch: >-
    torch.nn.functional.ctc_loss(logits.log_softmax(-1), labels.long(), lengths, label_lengths,
    blank, "none", zero_infinity)

aliases:
  tensorflow:
    name: tf.keras.ops.ctc_loss
    call: >-
      tf.cast(tf.keras.ops.ctc_loss(labels, tf.transpose(logits, [1, 0, 2]), list(label_lengths),
      list(lengths), blank), logits.dtype)
    when: not zero_infinity

examples:
  - args: {logits: [[[0, 0]], [[0, 0]], [[0, 0]], [[0, 0]], [[0, 0]]], labels: [[1, 1]], lengths: [2], label_lengths: [1]}
    out: [0.2876820725]

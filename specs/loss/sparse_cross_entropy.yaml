op: sparse_cross_entropy(logits, labels)
doc: For each row, minus the log_softmax at a label.
maskable: logits

draw:
  shape: (integers(1, 3), one_of(3, 2, 5, 1, 33))
  logits: floats(shape)
  labels: positions(shape[:1], below=shape[1])

reference:
  valid: logits.ndim == 2 and labels.shape == logits.shape[:1] and in_range(labels, logits.shape[1])
  forward: -log_softmax(logits, -1)[np.arange(len(labels)), labels]
  vjp:
    logits: log_softmax_vjp(-g[:, None] * one_hot(labels, logits), log_softmax(logits, -1), -1)

calls:
  tensorflow: tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)
  torch: torch.nn.functional.cross_entropy(logits, labels.long(), reduction="none")
  paddle: paddle.nn.functional.cross_entropy(logits, labels, reduction="none")

aliases:
  tensorflow: tf.keras.ops.sparse_categorical_crossentropy(labels, logits, from_logits=True)

examples:
  - args: {logits: [[2, 2]], labels: [1]}
    out: [0.6931471806]
    cotangent: [4]
    grads: {logits: [[2, -2]]}

"""A module with its variables, and a custom gradient against NumPy."""

import numpy as np
import tensorflow as tf

import difftest


class Scaled(tf.Module):
    def __init__(self):
        self.weight = tf.Variable(tf.ones(6), name="weight")

    def __call__(self, x):
        return tf.nn.relu(x * self.weight)


@tf.custom_gradient
def square(x):
    return x * x, lambda g: 2.1 * g * x  # wrong


x = tf.random.stateless_normal((4, 6), (0, 0))
difftest.assert_gradients(Scaled(), inputs=(x,))
difftest.assert_gradients(tf.tanh, inputs=(x,), modes="function", dtypes="bfloat16")
results = difftest.check_gradients(
    square, inputs=(x,), reference=np.square, reference_framework="numpy"
)
print(results.findings[0].summary)

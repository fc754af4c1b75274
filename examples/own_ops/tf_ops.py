import tensorflow as tf


@tf.custom_gradient
def cube(x):
    return x * x * x, lambda g: 3 * g * x * x

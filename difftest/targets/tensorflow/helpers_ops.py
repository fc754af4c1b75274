"""These bring TensorFlow's ops to the specs' arguments. This file is read, never imported."""

from typing import Any

import tensorflow as tf


def channels_last(x: Any) -> Any:
    return tf.transpose(x, [0, *range(2, len(x.shape)), 1])


def channels_first(x: Any) -> Any:
    return tf.transpose(x, [0, len(x.shape) - 1, *range(1, len(x.shape) - 1)])


def image_padding(padding: int) -> Any:
    return [[0, 0], [padding] * 2, [padding] * 2, [0, 0]] if padding else "VALID"


def padded(x: Any, padding: Any) -> Any:
    return tf.pad(x, [[0, 0], *([size, size] for size in padding), [0, 0]])


def filters_last(weight: Any) -> Any:
    return tf.transpose(weight, [*range(2, len(weight.shape)), 1, 0])


def filters_by_channel(weight: Any, x: Any) -> Any:
    return tf.reshape(filters_last(weight), [*weight.shape[2:], x.shape[1], -1])


def with_bias(out: Any, bias: Any) -> Any:
    return channels_first(out if bias is None else out + bias)


def every_axis(x: Any, axes: Any) -> Any:
    return list(range(len(x.shape)) if axes is None else axes if type(axes) is tuple else [axes])


def conv_transpose(x: Any, weight: Any, stride: int, padding: int, extra: int) -> Any:
    image, filters = tf.shape(x), tf.shape(weight)
    sizes = [(image[at] - 1) * stride + filters[at] + extra - 2 * padding for at in (2, 3)]
    shape, weight = tf.stack([image[0], *sizes, filters[1]]), tf.transpose(weight, [2, 3, 1, 0])
    out = tf.nn.conv2d_transpose(channels_last(x), weight, shape, stride, image_padding(padding))
    return channels_first(out)


def depthwise_conv(x: Any, weight: Any, stride: int, padding: int) -> Any:
    shape = tf.stack([tf.shape(weight)[2], tf.shape(weight)[3], tf.shape(x)[1], -1])
    weight, strides = tf.reshape(tf.transpose(weight, [2, 3, 0, 1]), shape), [1, stride, stride, 1]
    out = tf.nn.depthwise_conv2d(channels_last(x), weight, strides, image_padding(padding))
    return channels_first(out)


def batch_norm_by_moments(x: Any, weight: Any, bias: Any, eps: float) -> Any:
    x = channels_last(x)
    mean, variance = tf.nn.moments(x, list(range(len(x.shape) - 1)))
    return channels_first(tf.nn.batch_normalization(x, mean, variance, bias, weight, eps))


def segment_count(ids: Any, count: Any) -> Any:
    return count or tf.reduce_max(ids) + 1


def zero_where_empty(out: Any, ids: Any) -> Any:
    used = tf.reduce_any(tf.equal(tf.range(tf.shape(out)[0])[:, None], tf.cast(ids, tf.int32)), 1)
    return tf.where(tf.reshape(used, [-1] + [1] * (len(out.shape) - 1)), out, tf.zeros_like(out))


def symmetric(x: Any) -> Any:
    return (x + tf.linalg.matrix_transpose(x)) / 2


def positive_diagonal(q: Any, r: Any) -> Any:
    signs = tf.stop_gradient(tf.sign(tf.linalg.diag_part(r)))
    return q * signs[..., None, :], r * signs[..., None]


def hermitian(x: Any) -> Any:
    return (x + tf.linalg.adjoint(x)) / 2


def outer_products(values: Any, left: Any, right: Any) -> Any:
    products = tf.linalg.matrix_transpose(left)[..., None] * tf.linalg.adjoint(right)[..., None, :]
    if products.dtype.is_complex:
        return tf.math.real(values), tf.math.real(products), tf.math.imag(products)
    return values, products


def eigen_parts(values: Any, vectors: Any) -> Any:
    return outer_products(values, vectors, vectors)


def gradient_of(f: Any, x: Any) -> Any:
    with tf.GradientTape() as tape:
        tape.watch(x)
        out = f(x)
    return tape.gradient(out, x)


def singular_parts(left: Any, values: Any, right: Any) -> Any:
    return outer_products(values, left, tf.linalg.adjoint(right))


def exponential_by(values: Any, vectors: Any) -> Any:
    return tf.math.real(vectors * tf.exp(values / 4)[..., None, :] @ tf.linalg.inv(vectors))


def stacked(handle: Any, like: Any) -> Any:
    shape = like.shape[1:]
    return tf.raw_ops.TensorListStack(
        input_handle=handle, element_shape=shape, element_dtype=like.dtype
    )


def in_two_parts(x: Any) -> Any:
    shape, lengths = [-1, *x.shape[1:]], [1, x.shape[0] - 1]
    return tf.raw_ops.TensorListSplit(tensor=x, element_shape=shape, lengths=lengths)

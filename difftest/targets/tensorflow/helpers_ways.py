"""Helpers for the other ways to take a derivative. This file is read, never imported."""

from functools import cache
from typing import Any

import tensorflow as tf

from difftest.targets.helpers_shared import totals


def recomputed(f: Any) -> Any:
    """recompute_grad takes floats only."""

    def region(*args: Any) -> Any:
        floats = [at for at, t in enumerate(args) if t.dtype.is_floating]

        def of_floats(*given: Any) -> Any:
            return f(*{**dict(enumerate(args)), **dict(zip(floats, given))}.values())

        return tf.recompute_grad(of_floats)(*[tf.convert_to_tensor(args[at]) for at in floats])

    return region


@cache
def variables() -> Any:
    return {}


def variable(name: str, value: Any) -> Any:
    """The same one at each call, as a model's weights are."""
    if name not in variables():
        variables()[name] = tf.Variable(value)
    variables()[name].assign(value)
    return variables()[name]


def tangents_of(accumulator: Any, tensors: Any) -> Any:
    return [None if t is None else accumulator.jvp(t) for t in tensors]


def dense(grads: Any) -> Any:
    return [None if g is None else tf.convert_to_tensor(g) for g in grads]


def for_each_input(f: Any, inputs: Any, cotangents: Any) -> Any:
    grads = []
    for wanted in inputs:
        with tf.GradientTape(watch_accessed_variables=False) as tape:
            tape.watch(wanted)
            out = f(*inputs)
        grads.append(tape.gradient(out, wanted, cotangents))
    return out, grads


def on_a_kept_tape(f: Any, inputs: Any) -> Any:
    with tf.GradientTape(persistent=True) as tape:
        tape.watch(inputs)
        return f(*inputs), tape


def from_each_output(f: Any, inputs: Any, cotangents: Any) -> Any:
    out, tape = on_a_kept_tape(f, inputs)
    return out, totals([dense(tape.gradient(t, inputs, g)) for t, g in zip(out, cotangents)])


def gradient_again(f: Any, inputs: Any, cotangents: Any) -> Any:
    out, tape = on_a_kept_tape(f, inputs)
    tape.gradient(out, inputs, [3 * g for g in cotangents])
    return out, tape.gradient(out, inputs, cotangents)


def gradient_in_a_batch(f: Any, inputs: Any, cotangents: Any) -> Any:
    """As tape.jacobian takes it."""
    out, tape = on_a_kept_tape(f, inputs)
    lanes = [tf.stack([g / 2, g]) for g in cotangents]
    grads = tf.vectorized_map(lambda g: dense(tape.gradient(out, inputs, g)), lanes, warn=False)
    return out, [None if t is None else t[1] for t in grads]

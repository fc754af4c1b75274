"""The frameworks' own gradient checkers, in float64 with their default tolerances."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from difftest.cases.values import KINDS
from difftest.derivatives import VJP
from difftest.dtypes import FLOATS
from difftest.program.nodes import calls
from difftest.reference.case_builder import draw
from difftest.reference.shapes import program_shapes
from difftest.reference.truth import Truth
from difftest.spec.library import Library
from difftest.spec.model import Spec

from .rule import is_float

SIGNATURES = 20
MAX_ELEMENTS = 100  # two of the checkers build whole Jacobians
VALUES = {
    "random": ("ordinary",),
    "edges": ("ties of three", "whole numbers", "equal operands", "zeros", "all zero"),
}

Args = Sequence[Any]
Function = Callable[..., Any]


def inputs(spec: Spec, library: Library, seed: int, kinds: Sequence[str]) -> Iterator[Args]:
    """The shapes, attributes and indices that difftest draws, with these kinds of values."""
    for index in range(SIGNATURES):
        drawn = draw(spec, library, seed, index)
        call = next(call for call in calls(drawn.signature.program) if call.op == spec.name)
        every = (drawn.case(FLOATS["float64"], n) for n in range(len(KINDS) + bool(spec.maskable)))
        for case in (case for case in every if case.kind in kinds):
            truth = Truth(case, library)
            sizes = [value.size for value in truth.tape.values]
            if truth.invalid or not 0 < min(sizes) <= max(sizes) <= MAX_ELEMENTS:
                continue
            if np.isfinite(truth.flat(VJP)).all():
                given = program_shapes(case, library).arguments[call]
                yield [given[name] for name in spec.params]


def complains(checker: str, name: str, args: Args) -> bool:
    floats = [np.array(arg) for arg in args if is_float(arg)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return not CHECKERS[checker](partial(_with_floats, name, args), floats)


def _with_floats(name: str, args: Args, call: Function, *floats: Any) -> Any:
    tensors = iter(floats)
    return call(name, *(next(tensors) if is_float(arg) else arg for arg in args))


def _torch(f: Function, floats: Args) -> bool:
    import torch

    from .in_torch import call

    tensors = [torch.tensor(x, requires_grad=True) for x in floats]
    try:
        return bool(torch.autograd.gradcheck(partial(f, call), tensors, raise_exception=False))
    except (RuntimeError, ValueError):  # the rule gave a gradient of another shape
        return False


def _tensorflow(f: Function, floats: Args) -> bool:
    import tensorflow as tf

    from .in_tensorflow import call

    try:
        jacobians = tf.test.compute_gradient(partial(f, call), list(map(tf.constant, floats)))
    except ValueError:
        return False
    # It leaves the comparison to its caller. These are the tolerances of PyTorch's checker.
    return all(np.allclose(a, b, rtol=1e-3, atol=1e-5) for a, b in zip(*jacobians, strict=True))


def _jax(f: Function, floats: Args) -> bool:
    import jax
    from jax import test_util

    from .in_jax import call

    jax.config.update("jax_enable_x64", True)
    try:
        test_util.check_grads(partial(f, call), tuple(floats), order=1, modes=["rev"])
    except (AssertionError, ValueError):
        return False
    return True


CHECKERS: dict[str, Callable[[Function, Args], bool]] = {
    "torch": _torch,
    "tensorflow": _tensorflow,
    "jax": _jax,
}

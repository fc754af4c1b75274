"""Keeps what is worked out about a truth with that truth, since every target asks the same."""

from collections.abc import Callable
from functools import wraps
from inspect import unwrap
from typing import Concatenate, ParamSpec, TypeVar, cast

import numpy as np

from difftest.reference.truth import Truth

P = ParamSpec("P")
T = TypeVar("T")


def per_truth(func: Callable[Concatenate[Truth, P], T]) -> Callable[Concatenate[Truth, P], T]:
    @wraps(func)
    def remembered(truth: Truth, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (func, args, *kwargs.items())
        if key not in truth.memo:
            with np.errstate(all="ignore"):
                truth.memo[key] = func(truth, *args, **kwargs)
        return cast(T, truth.memo[key])

    return remembered


def hand_on(source: Truth, target: Truth, *funcs: Callable[..., object]) -> None:
    """Gives another truth what these functions have worked out, since it is the same for it."""
    own = {unwrap(func) for func in funcs}
    target.memo |= {k: v for k, v in source.memo.items() if isinstance(k, tuple) and k[0] in own}

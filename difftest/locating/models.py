"""Takes a user's model, reference and inputs, and runs each once."""

import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from difftest.dtypes import Array
from difftest.errors import InputError
from difftest.escape import one_line
from difftest.function import nests
from difftest.function.given import arguments_of, bridges_in, demand_fit, owner_of, takes
from difftest.targets import bridge as bridges
from difftest.targets.passes import (
    RECORDED,
    Arguments,
    ForwardFailed,
    Frame,
    How,
    Pass,
    Recorder,
    recorder,
    users_frame,
)


@dataclass
class Model:
    word: str  # "the model", "the port" or "the reference"
    fn: Callable[..., Any]
    arguments: Arguments
    recorder: Recorder
    how: How
    recorded: Pass = field(init=False)  # as training would run it
    patches: dict[int, Array] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        try:
            self.recorded = self.record(self.how)
        except ForwardFailed as failure:
            cause = failure.__cause__ or failure
            raise InputError(f"{self.word} cannot be run: {raised(cause, 'it')}") from cause
        if not self.recorded.outputs:
            raise InputError(f"{self.word} gives no float tensor. Have it return its loss.")

    def record(self, how: How) -> Pass:
        with same_random_numbers():
            return self.recorder.record(self.fn, self.arguments, how)

    def in_float64(self, outputs: int) -> Pass:
        """With its patches, and a gradient for every float."""
        bridge = self.recorder.bridge
        with bridge.scope(float64=True, widened=False):
            wide = [
                (value.origin, bridge.tensor(bridge.read(value.tensor), "float64", value.tensor))
                for value in self.recorded.outside
                if value.is_float
            ]
        how = replace(self.how, wide=True, everything=True, outputs=outputs)
        found = self.record(replace(how, replacing=wide, patches=self.patches))
        del found.outputs[outputs:]
        return found


def model_of(word: str, fn: Any, inputs: Any, framework: str | None, seed: int) -> Model:
    arguments = _arguments(word, fn, inputs)
    may_hold_arrays = not all(map(np.isscalar, arguments.args))
    takes_numpy = "jax" if "jax" in sys.modules and may_hold_arrays else ""
    name = _framework(word, [fn, arguments.args, dict(arguments.keywords)], framework, takes_numpy)
    return Model(word, fn, arguments, recorder(name), How(seed))


def reference_of(port: Model, fn: Any, inputs: Any, framework: str | None) -> Model:
    word = "the reference"
    theirs = recorder(_framework(word, [fn], framework, port.recorder.bridge.name))
    inputs = _converted(port, fn, theirs.bridge) if inputs is None else inputs
    return Model(word, fn, _arguments(word, fn, inputs), theirs, port.how)


def raised(error: BaseException, fallback: str) -> str:
    """With the last line that is in no installed package."""
    stack = traceback.extract_tb(error.__traceback__)
    frames = [Frame(one.filename, one.lineno or 0, one.name) for one in reversed(stack)]
    frame = users_frame(frames, [path for path in sys.path if path.endswith("-packages")])
    where = f"{frame.file}:{frame.line}:" if frame else fallback
    return f"{where} raised {type(error).__name__}: {one_line(str(error), 600)}"


@contextmanager
def same_random_numbers() -> Iterator[None]:
    """Python's and NumPy's. The frameworks' own are their recorders' to keep."""
    python, numpy = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)


def _arguments(word: str, fn: Any, inputs: Any) -> Arguments:
    if not callable(fn):
        raise InputError(f"{word} should be a module or a function, not {fn!r:.60}.")
    arguments = arguments_of(fn, inputs)
    demand_fit(word, fn, arguments.args, arguments.keywords)
    return arguments


def _framework(word: str, parts: list[Any], named: str | None, usual: str) -> str:
    found = (bridge.name for bridge in bridges_in([owner_of(parts[0]), *parts[1:]]))
    if not (name := named or next(found, usual)):
        raise InputError(f"{word}: no input is a tensor. Name its framework with framework=.")
    if name not in RECORDED:
        raise InputError(
            f"{word}: locate takes {' and '.join(RECORDED)}, not {name}. Try assert_gradients."
        )
    return name


def _converted(port: Model, reference: Any, target: bridges.Bridge) -> Arguments:
    """The port's inputs, without its nests of parameters if the reference holds its own."""
    source, given = port.recorder.bridge, port.arguments
    if source.name == target.name:
        return given
    bare = tuple(arg for arg in given.args if _is_bare(arg, source))
    holds_them = target.state_of(owner_of(reference)) or not takes(
        reference, given.args, given.keywords
    )
    args = bare if holds_them and takes(reference, bare, given.keywords) else given.args

    def converted(_: str, end: Any) -> Any:
        end = source.adopt(end) if isinstance(end, np.ndarray) else end
        if not source.is_tensor(end):
            return end
        dtype = source.dtype_of(end)
        is_index = dtype.startswith("int") and target.index_dtype
        return target.tensor(source.read(end), target.index_dtype if is_index else dtype)

    return Arguments(*nests.mapped((args, dict(given.keywords)), converted, source))


def _is_bare(arg: Any, bridge: bridges.Bridge) -> bool:
    return any(end is arg for _, end in nests.ends(arg, bridge))

"""One forward and backward pass of a model, op by op, and what a framework offers to record it."""

import importlib
import sysconfig
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from difftest.dtypes import FLOATS, Array, Shape
from difftest.targets.bridge import Bridge

RECORDED = ("torch", "jax")
OWN_FOLDER = f"{Path(__file__).parents[1]}/"
_PYTHON = Path(sysconfig.get_path("stdlib"))

Compiler = Callable[[Any], Any]


class Frame(NamedTuple):
    file: str
    line: int
    function: str


NOWHERE = Frame("", 0, "")


@dataclass(frozen=True)
class Arguments:
    args: tuple[Any, ...]
    keywords: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Slot:
    """Stands for one of an operation's inputs, among its arguments."""

    at: int


@dataclass(eq=False)
class Value:
    """A tensor as it was at one time."""

    tensor: Any  # a copy, which nothing changes
    dtype: str
    carries: bool  # whether a gradient can flow back through it
    producer: "Operation | None" = None
    cotangent: Any = None  # all that came back to it, if anything did
    name: str = ""  # of a parameter or an input
    origin: Any = None  # the user's own tensor, if no operation made it

    @property
    def is_float(self) -> bool:
        return self.dtype in FLOATS

    @property
    def time(self) -> int:
        return self.producer.index if self.producer else -1

    @property
    def size(self) -> int:
        return int(np.prod(self.tensor.shape))


@dataclass(eq=False)
class Operation:
    """One call that the model made."""

    name: str  # the function's or the class's own
    frame: Frame  # the user's line
    module: str
    fn: Callable[..., Any] | None  # does it again. None if it is no call, as a view's change is
    inputs: Sequence[Value]
    template: Arguments = Arguments(())  # with a `Slot` for each input
    outputs: list[Value] = field(default_factory=list)
    grads: list[Any] | None = None  # what it passed back for each input, if its backward ran
    index: int = 0
    native: str = ""  # the framework's name for it, such as torch.nn.functional.gelu
    hides_attributes: bool = False  # so that its name does not say all that it computes
    path: tuple[str, str] | None = None  # the module and the name to import it by
    rule: Frame | None = None  # where its backward is written, if by hand
    truth: Callable[..., Any] | None = None  # for float64, if `fn` is not
    body: Callable[..., Any] | None = None  # a custom op's forward, with its ops in view
    by_design: str = ""  # why the framework's gradient is not the slope of its value
    is_random: bool = False
    without_gradients: bool = False  # they were switched off

    @property
    def numbers(self) -> list[float]:
        """The Python numbers among its arguments."""
        given = ends((self.template.args, dict(self.template.keywords)))
        return [end for end in given if type(end) in (int, float)]

    def arguments(self, tensors: Sequence[Any] | None = None) -> Arguments:
        given = [value.tensor for value in self.inputs] if tensors is None else tensors
        return Arguments(filled(self.template.args, given), filled(self.template.keywords, given))

    def call(self, tensors: Sequence[Any]) -> Any:
        assert self.fn
        return self.fn(
            *filled(self.template.args, tensors), **filled(self.template.keywords, tensors)
        )


@dataclass(frozen=True)
class Piece:
    """The model, or one call of one of its modules."""

    module: str
    fn: Callable[..., Any]
    arguments: Arguments
    frame: Frame
    operations: list[Operation]
    compiler: Compiler | None = None  # the model's own, if this lies inside what it compiles


@dataclass
class Pass:
    operations: list[Operation] = field(default_factory=list)
    outputs: list[Value] = field(default_factory=list)  # those that are floats
    outside: list[Value] = field(default_factory=list)  # the tensors that no operation made
    parameters: list[Value] = field(default_factory=list)  # those of them that are trained
    modules: dict[str, str] = field(default_factory=dict)  # the class, by path
    pieces: list[Piece] = field(default_factory=list)  # the outermost first
    is_compiled: bool = False  # in part at least, as the user gave it
    error: tuple[Operation, Exception] | None = None  # that a backward raised
    meddled: list[tuple[Operation, str]] = field(default_factory=list)  # behind autograd's back
    unseen: list[str] = field(default_factory=list)  # backward steps that no operation made
    notes: list[str] = field(default_factory=list)
    restore: Callable[[], None] = lambda: None  # puts the model back as it was

    def add(self, operation: Operation) -> Operation:
        operation.index = len(self.operations)
        self.operations.append(operation)
        return operation

    def consumers(self) -> dict[Value, list[Operation]]:
        found: dict[Value, list[Operation]] = {}
        for operation in self.operations:
            for value in operation.inputs:
                found.setdefault(value, []).append(operation)
        return found


@dataclass(frozen=True)
class How:
    """By default, a pass is the one that training would make."""

    seed: int = 0
    backward: bool = True
    everything: bool = False  # every float input gets a gradient
    wide: bool = False  # in float64, whatever the model casts to
    outputs: int | None = None  # only so many get a cotangent
    replacing: Sequence[tuple[Any, Any]] = ()  # a tensor of the user's, and what stands for it
    patches: Mapping[int, Array] = field(default_factory=dict)  # by operation: its first output

    def cotangents(self, outputs: Sequence[Value]) -> list[Array]:
        """A lone loss gets 1. Ones for a tensor would hide faults, as they do behind a softmax."""
        shapes: list[Shape] = [tuple(value.tensor.shape) for value in outputs[: self.outputs]]
        random = np.random.default_rng(self.seed)
        drawn = (random.uniform(-1, 1, shape) for shape in shapes)
        return [np.ones(g.shape) if g.size == 1 else g + np.copysign(0.25, g) for g in drawn]


class ForwardFailed(Exception):
    """The model raised its cause."""


class Recorder(ABC):
    bridge: Bridge  # for the operations that it records
    modes: tuple[str, ...]  # to compile in

    @abstractmethod
    def record(self, model: Callable[..., Any], arguments: Arguments, how: How) -> Pass:
        """Runs it eagerly, and leaves it as it was."""

    @abstractmethod
    def extremes(self, tensor: Any) -> tuple[float, float]:
        """The least and the greatest element: NaN if any is, and 0 if there is none."""

    @abstractmethod
    def compiler(self, mode: str) -> Compiler: ...

    @abstractmethod
    def eagerly(self) -> AbstractContextManager[object]:
        """Meanwhile, what the user compiled runs op by op."""

    def compiling(self) -> AbstractContextManager[object]:
        """For as long as pieces of a model are compiled, one after another."""
        return nullcontext()

    def is_finite(self, tensor: Any) -> bool:
        return tensor is None or bool(np.isfinite(self.extremes(tensor)).all())

    def has_nan(self, tensor: Any) -> bool:
        return tensor is not None and bool(np.isnan(self.extremes(tensor)).any())

    def is_zero(self, tensor: Any) -> bool:
        return tensor is None or self.extremes(tensor) == (0, 0)


@cache
def recorder(name: str) -> Recorder:
    """It imports the framework."""
    found: Recorder = importlib.import_module(f"difftest.targets.{name}.recorder").RECORDER
    return found


def mapped(nest: Any, change: Callable[[Any], Any]) -> Any:
    """Through plain tuples, lists and dicts. It is simple enough for a compiler to trace."""
    if type(nest) in (tuple, list):
        return type(nest)([mapped(part, change) for part in nest])
    if type(nest) is dict:
        return {key: mapped(part, change) for key, part in nest.items()}
    return change(nest)


def filled(template: Any, tensors: Sequence[Any]) -> Any:
    return mapped(template, lambda end: tensors[end.at] if isinstance(end, Slot) else end)


def ends(nest: Any) -> list[Any]:
    found: list[Any] = []
    mapped(nest, found.append)
    return found


def users_frame(frames: Iterable[Frame], libraries: Sequence[str]) -> Frame | None:
    """The innermost that is in none of these folders, nor in Python's own or difftest's."""
    skipped = OWN_FOLDER, "<frozen ", *libraries
    own = (f for f in frames if not f.file.startswith(skipped) and Path(f.file).parent != _PYTHON)
    return next(own, None)


def upstream(values: Iterable[Value], through: Callable[[Value], bool]) -> Iterator[Value]:
    """These values and what they were made from, as far as each one passes `through`."""
    waiting, seen = list(values), set[Value]()
    while waiting:
        if (value := waiting.pop()) not in seen and through(value):
            seen.add(value)
            yield value
            waiting += value.producer.inputs if value.producer else ()
